// Simplified Chinese, model-translated.
import type { Card } from '../engine/cards/card.js';
import type { InputCode, InvalidInput, MoveCode } from '../engine/core/errors.js';
import type { RoomErrorCode } from '../online/view.js';
import type { Catalogue } from './catalogue.js';

type Names = Readonly<Record<string | number, string>>;

const GAMES = { spider: '蜘蛛纸牌', klondike: '经典纸牌', gomoku: '五子棋' };
const SUITS = { S: '黑桃', H: '红桃', D: '方块', C: '梅花' };
const COURTS: Names = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };
const SIDES = { black: '黑方', white: '白方' };
const STONES = { black: '黑子', white: '白子' };
const UNITS: Names = {
  characters: '个字符',
  events: '条操作记录',
  values: '个值',
  levels: '层嵌套',
  lines: '行',
  bytes: '字节',
};
/** The few `details` that are English, not code. */
const PHRASES: Names = { 'an object': '对象', 'a deal line': '牌序文本', '0 or more': '不小于 0 的数' };

const named = (names: Names, key: string | number): string =>
  Object.hasOwn(names, key) ? names[key] : `${key}`;
const card = ({ rank, suit }: Card): string => SUITS[suit] + named(COURTS, rank);
const list = (cards: readonly Card[]): string => cards.map(card).join('、');

const REFUSALS: Record<MoveCode, string> = {
  'bad-notation': '无法识别这一步的写法',
  'game-over': '本局已结束',
  'no-such-cards': '没有那么多翻开的牌',
  'not-a-run': '同花色且连续的牌才能一起移动',
  'wrong-rank': '点数接不上，不能放在那张牌上',
  'wrong-colour': '必须红黑交替',
  'wrong-suit': '收牌区的每一叠只收同一花色',
  'needs-king': '空列只能放 K',
  'needs-ace': '收牌区要从 A 开始',
  'one-at-a-time': '只有在列与列之间才能一次移动多张牌',
  'bad-destination': '牌不能移到那里',
  'empty-column': '有空列时不能发牌',
  'empty-stock': '牌堆里没有牌了',
  'no-passes-left': '翻牌轮数已用完',
  occupied: '这里已经有棋子了',
  'not-your-turn': '还没轮到你',
  'in-room': '联机对局中不能这样做',
  paused: '游戏已暂停',
  'not-ready': '游戏还没准备好',
};

// A few facts are in an error's English message alone, as `details` for them would add to every first load.
// They are read from it here. A message that does not match gets the plain wording.

const RANKS: Names = { ace: 'A', jack: 'J', queen: 'Q', king: 'K' };
const KINDS: Names = { game: '这局游戏', link: '这个链接', backup: '这份备份' };
const EVENTS: Names = { undo: '撤销', redo: '重做', resign: '认输', draw: '和棋' };

function refusal(code: string | number, message: string): string {
  const [, rank, under] = /an? (\w+) cannot go on an? (\w+)$/.exec(message) ?? [];
  if (under) return `${named(RANKS, rank)} 不能放在 ${named(RANKS, under)} 上`;
  return message.endsWith('a1 to o15') ? '这不是 a1 到 o15 之间的点' : named(REFUSALS, code);
}

function newerVersion(message: string): string {
  const [, kind, field, found] = /^this (\w+) .* \((version|rules) (.+)\)$/.exec(message) ?? [];
  const fault = '需要更新到新版本才能打开';
  return found
    ? `${named(KINDS, kind)}${fault}（${field === 'rules' ? '规则' : '格式'}版本 ${found}）`
    : fault;
}

function eventFault(message: string): string {
  const [, impossible, unknown] = /(\w+) is not possible here$|event \((.*)\)$/.exec(message) ?? [];
  if (impossible) return `无法执行：此时不能${named(EVENTS, impossible)}`;
  return `已损坏或无法识别${unknown ? `（${named(PHRASES, unknown)}）` : ''}`;
}

const fileFaults = ({ line, game, rule }: InvalidInput['details']): Names => ({
  unreadable: '无法读取这个文件',
  'not-text': '这不是文本文件',
  damaged: `SGF 棋谱在第 ${line} 行中断或损坏`,
  'set-up': 'SGF 棋谱预摆的棋子不是正常对局能下出来的',
  'other-game': `这份 SGF 棋谱是别的棋类（GM[${game}]），五子棋应为 GM[4]`,
  'other-rule': `这份 SGF 棋谱用的是别的规则（RU[${rule}]），这里只支持 Freestyle（无禁手）和 Standard（恰好五连）`,
});

const BAD_INPUT: Record<InputCode, (details: InvalidInput['details'], message: string) => string> = {
  empty: () => '没有可读取的内容',
  'too-large': ({ what, limit }) => `内容过大，上限为 ${limit} ${UNITS[what]}`,
  'bad-option': ({ option, value, allowed }) =>
    (option === 'option' ? `没有“${value}”这个选项` : `${option} 不能是“${named(PHRASES, value)}”`) +
    `，请使用：${named(PHRASES, allowed).replaceAll(', ', '、')}`,
  'no-deal': () => '纸牌游戏需要牌局编号（seed）或牌序（cards）',
  'bad-card': ({ number, text }) => `第 ${number} 张牌有误：“${text}”不是一张牌`,
  'wrong-cards': ({ count, expected, missing, extra }) =>
    `共 ${count} 张牌，` +
    (Math.abs(+count - +expected) > 1
      ? `而这个游戏需要 ${expected} 张`
      : [missing && `少了一张 ${missing}`, extra && `多了一张 ${extra}`].filter(Boolean).join('，')),
  'several-games': () => '这里有不止一局，请一次导入一局',
  'bad-move': ({ number, move, reason }, message) =>
    `第 ${number} 步（${move}）有误：${reason === 'not-your-turn' ? '此时该另一方走' : refusal(reason, message)}`,
  'bad-event': ({ number }, message) =>
    `${number ? `第 ${number} 条` : '有一条'}操作记录${eventFault(message)}`,
  'bad-json': ({ cause }) => {
    // Each browser words the cause in its own way, and not all give a place.
    const [, line] = /line (\d+) column/.exec(`${cause}`) ?? [];
    return `记录不完整或已损坏${line ? `（第 ${line} 行）` : ''}`;
  },
  'bad-record': ({ field }, message) =>
    `这不是有效的${message.startsWith('not a backup') ? '备份' : '游戏记录'}，请检查其中的“${field}”字段`,
  'bad-file': (details) => fileFaults(details)[details.reason],
  'bad-link': () => '链接不完整或已损坏',
  'newer-version': (_, message) => newerVersion(message),
  'other-game': ({ game }) => `这是“${named(GAMES, game)}”的记录，不能在当前游戏中打开`,
  'board-size': ({ size }) => `这局用的是 ${size} 的棋盘，这里只支持 15×15`,
};

const OUT_OF_STEP = '服务器无法识别本页的请求，请刷新页面';

const PROBLEMS: Record<RoomErrorCode, string> = {
  'bad-message': OUT_OF_STEP,
  'unknown-message': OUT_OF_STEP,
  'not-joined': OUT_OF_STEP,
  version: '这个房间需要其他版本的应用，请刷新页面',
  origin: '服务器不接受来自本网站的玩家',
  'bad-room': '房间号由 4 到 64 个字母、数字或连字符组成',
  'bad-relay': '无法连接本页指定的服务器',
  'too-fast': '操作太快了，请稍候',
  'too-slow': '你的网速跟不上',
  'too-many-connections': '你所在网络的连接过多',
  'too-many-rooms': '你所在网络创建的房间过多',
  'room-full': '房间已满',
  replaced: '你的座位已在另一个标签页中使用',
  unavailable: '服务器暂时无法保存对局，请稍后再试',
  spectator: '只有对局双方才能这样做',
  'not-your-turn': REFUSALS['not-your-turn'],
  'bad-notation': '棋盘上没有这个点',
  occupied: REFUSALS.occupied,
  'game-over': REFUSALS['game-over'],
  stale: '局面已经变了',
  'no-opponent': '对手还没有入座',
  'nothing-to-take-back': '你没有可悔的棋',
  'still-playing': '本局还没结束',
  'offer-pending': '还有一个请求在等待答复',
  'no-offer': '该请求已失效',
  'log-full': '本局记录过长，不能再悔棋了',
  'chat-too-long': '消息太长了',
  'nickname-too-long': '昵称太长了',
  offline: '连不上服务器',
  'room-lost': '服务器丢失了对局，已重新开局',
  closed: '你已离开房间',
  unknown: '服务器拒绝了这个操作',
};

const OFFERS = { 'take-back': '请求悔棋', draw: '提议和棋', rematch: '邀请再来一局' };

const HINT_REASONS = {
  'finish-run': '可以收齐一组',
  'turn-card': '可以翻开一张牌',
  'empty-column': '可以腾出空列',
  'join-suit': '可以接成同花色',
  'to-foundation': '可以收一张牌',
  'from-waste': '可以用掉翻出的牌',
  'fill-to-deal': '填上空列才能发牌',
  prepare: '为后面的走法铺路',
  deal: '可以得到新牌',
};

export const catalogue: Catalogue = {
  common: {
    ...GAMES,
    toolbar: '游戏',
    new: '新局',
    newGame: '新游戏',
    restart: '重玩',
    undo: '撤销',
    redo: '重做',
    hint: '提示',
    pause: '暂停',
    export: '导出',
    import: '导入',
    more: '更多',
    help: '帮助',
    dismiss: '关闭提示',
    score: '得分',
    moves: '步数',
    time: '用时',
    paused: '已暂停',
    resume: '继续',
    undone: '已撤销。',
    redone: '已重做。',
    started: '新的一局开始了。',
    replaced: '上一局已存入历史记录。',
    goBack: '回到上一局',
    'storage-blocked': '浏览器禁用了存储，本局不会保存。',
    'save-failed': '最近几步暂时未能保存。',
    'race-lost': '另一个标签页先走了一步，以那一步为准。',
    'damaged-game': '存档已损坏，能读出的部分已保留。',
    'newer-game': '存档需要新版本才能打开，已另行保留。',
    'load-failed': '加载失败，请检查网络。',
    recovered: '游戏已恢复保存。',
    refusal: ({ code, message }) => `${refusal(code, message)}。`,
    badInput: ({ code, details, message }) => `${BAD_INPUT[code](details, message)}。`,
  },

  cards: {
    table: '牌桌。按问号键查看快捷键。',
    solve: '求解',
    rows: '待发',
    runs: '完成',
    pass: '轮次',
    balance: '余额',
    tip: '拖动纸牌，或点一下让它自动移动。',
    won: '你赢了！',
    noPlace: '这张牌没有地方可放。',
    putBack: '已放回。',
    column: (number) => `第${number}列`,
    stock: '牌堆',
    waste: '翻牌区',
    foundation: (suit) => `${SUITS[suit]}收牌区`,
    finishedRuns: '已完成的牌组',
    empty: '空',
    turnOver: '空，可重新翻牌',
    rowsLeft: (rows) => `还可发牌 ${rows} 次`,
    runsDone: (runs) => `${runs} 组，共 8 组`,
    contents: (hidden, showing) => [hidden && `${hidden} 张暗牌`, list(showing)].filter(Boolean).join('，'),
    pile: (name, contents) => `${name}：${contents}`,
    run: (cards) => card(cards[0]) + (cards[1] ? `等${cards.length}张牌` : ''),
    picked: (run) => `已拿起${run}。`,
  },

  narration: {
    moved: (run, pile) => `${run}已移到${pile}。`,
    movedMany: (cards) => `移动了 ${cards} 张牌。`,
    dealt: (dealt) => `发出${list(dealt)}。`,
    turned: (turned) => `翻开${list(turned)}。`,
    restocked: '牌已放回牌堆。',
    runFinished: (runs) => `完成第 ${runs} 组，共 8 组。`,
  },

  advice: {
    hint: (run, from, to, reason) => `把${from}的${run}移到${to}：${HINT_REASONS[reason]}。`,
    hintStock: '点牌堆吧，桌面上没有更好的走法了。',
    noHint: '已经没有能带来进展的走法了。',
    deadEnd: '陷入僵局：怎么走都没有进展。',
    over: '无牌可走，本局结束。',
    resigned: '你已放弃本局。',
    searching: '还能赢吗？正在连同暗牌一起推算…',
    yes: '还能赢（已查看暗牌）。',
    no: '已经赢不了了（已查看暗牌）。',
    unknown: '查看了暗牌，仍无法确定能不能赢。',
    cancel: '取消',
    showMe: '演示解法',
    takeMeBack: '退到能赢处',
    shortening: '正在寻找较短的解法…',
    goingBack: '正在寻找最近一个能赢的局面…',
    wentBack: (moves) => `已退回 ${moves} 步，从这里开始能赢。`,
    noWayBack: '没有找到更早的能赢的局面。',
    movesLeft: (moves) => `再走 ${moves} 步获胜。`,
    step: '下一步',
    run: '播放',
    hold: '暂停',
    canFinish: '牌已全部翻开，这局能赢。',
    finish: '自动完成',
  },

  gomoku: {
    board: '五子棋棋盘',
    keys: '方向键选点，回车键落子，B 键朗读棋盘。',
    colour: (player) => SIDES[player],
    level: (level) => ['入门', '初级', '中级', '高级', '大师'][level - 1],
    rule: '规则',
    ruleName: (rule) => (rule === 'exact' ? '长连不胜' : '无禁手'),
    you: '你',
    computer: '电脑',
    point: (point, stone) => `${point}，${stone ? STONES[stone] : '空'}`,
    lastPoint: (label) => `${label}，最后一手`,
    winningPoint: (label) => `${label}，在获胜连线上`,
    stones: (player, points) => `${STONES[player]}：${points.join('、') || '无'}。`,
    played: (player, point) => `${SIDES[player]}落子 ${point}。`,
    said: (standing) => (/[！。…]$/.test(standing) ? standing : `${standing}。`),
    yourTurn: '轮到你了',
    turn: (player) => `轮到${SIDES[player]}`,
    thinking: '思考中…',
    youWin: '你赢了！',
    computerWins: '电脑获胜',
    wins: (player) => `${SIDES[player]}获胜`,
    resigned: (player) => `${SIDES[player]}认输`,
    line: (from, to) => `${from} 到 ${to} 连成一线`,
    drawn: '和棋',
    playAgain: '再来一局',
    aim: (point) => `再点一次 ${point} 确认落子。`,
    lookingForHint: '正在寻找好棋…',
    hint: (point) => `试试 ${point}。`,
    resign: '认输',
    confirmResign: (player) => `${SIDES[player]}确定认输吗？`,
    computerFailed: '电脑对手加载失败，请检查网络。',
    tryAgain: '重试',
    connecting: '正在加入房间…',
    notInRoom: `${REFUSALS['in-room']}。`,
    needsRelay: '联机对战需要中继服务器，本页没有配置。',
  },

  online: {
    room: '房间',
    copyLink: '复制链接',
    copyCode: '复制房间号',
    copied: '已复制，发给好友吧。',
    copyYourself: (text) => `请发给好友：${text}`,
    invite: '邀请好友来下一局。',
    emptySeat: '空位',
    spectator: '观众',
    yourself: (name) => `${name}（你）`,
    connected: '在线',
    away: '离线',
    arrived: (name) => `${name}来了。`,
    left: (name) => `${name}已离线。`,
    watching: (count) => `${count} 人观战`,
    youWatch: '你正在观战',
    waiting: '等待对手加入',
    reconnecting: '正在重新连接…',
    reconnected: '已重新连接。',
    pending: (point) => `连上后将落子 ${point}`,
    problem: (code) => `${PROBLEMS[code]}。`,
    notPlayed: (point, problem) => `${point} 未能落子。${problem}`,
    takeBack: '悔棋',
    draw: '求和',
    leave: '离开',
    youLeft: '你已离开房间。',
    rejoin: '重新加入',
    offer: (name, kind) => `${name}${OFFERS[kind]}。`,
    request: (kind) => `你已${OFFERS[kind]}。`,
    accept: '同意',
    decline: '拒绝',
    withdraw: '撤回',
    declined: '对手拒绝了。',
    tookBack: '已悔棋。',
    seated: (player) => (player === 'black' ? '你执黑。' : '你执白。'),
    chat: '聊天',
    noChat: '还没有消息。',
    message: '消息',
    send: '发送',
    nickname: '你的昵称',
    mute: '屏蔽聊天',
    muted: '聊天已屏蔽。',
    says: (name, text) => `${name}说：${text}`,
  },

  dialogs: {
    close: '关闭',
    back: '返回',
    cancel: '取消',
    start: '开始游戏',
    loading: '加载中…',
    unreadable: '暂时无法读取存档。',
    difficulty: '难度',
    dealNumber: (seed) => `牌局 ${seed}`,

    resign: '认输',
    resignQuestion: '确定认输吗？',
    resignWarning: '本局将记为失败，且无法撤销。',
    keepPlaying: '继续游戏',
    resigned: '你已认输。',

    settings: '设置',
    look: '外观',
    play: '操作',
    rules: '规则',
    fixed: '已由当前网页指定。',
    fromNextGame: '从下一局起生效。',
    theme: '主题',
    themes: { auto: '跟随系统', light: '浅色', dark: '深色' },
    felt: '桌布',
    colours: { green: '绿色', blue: '蓝色', red: '红色', grey: '灰色', plum: '紫色' },
    language: '语言',
    automatic: '自动',
    speed: '动画',
    speeds: { normal: '正常', fast: '快', slow: '慢', off: '关闭' },
    sound: '音效和振动',
    leftHanded: '左手模式',
    showClock: '显示用时',
    backup: '备份',
    backupNote: '所有对局、统计和设置都存在一个文件里。恢复时只会并入备份中的对局，不会删除现有对局。',
    saveBackup: '保存备份',
    restoreBackup: '恢复备份',
    restoring: '正在恢复…',
    restoreFailed: '备份未能全部写入，请清理存储空间后再恢复一次。',
    restored: (added, extended, unchanged) =>
      `备份已恢复：新增 ${added} 局，更新 ${extended} 局，已有 ${unchanged} 局。`,
    restoreSkipped: (games) => `有 ${games} 局无法读取。`,
    restoreDamaged: (games) => `有 ${games} 局只读出了一部分。`,

    statistics: '统计',
    played: '总局数',
    won: '获胜局数',
    rate: '胜率',
    currentStreak: '当前连胜',
    bestStreak: '最长连胜',
    bestTime: '最短用时',
    fewestMoves: '最少步数',
    bestScore: '最高得分',
    cleanWins: '不靠撤销和提示获胜',
    helpedWins: '借助求解获胜',
    none: '暂无',
    recent: '最近对局',
    chartNote: '柱子越高，步数越多。最新的一局在最右边。',
    noRecent: '这个难度下玩过的对局会显示在这里。',
    outcomes: { won: '获胜', lost: '失败', drawn: '和棋', playing: '未完成' },
    winners: { black: '黑方胜', white: '白方胜' },
    notWon: '未获胜',
    helped: '借助求解',
    moveCount: (moves) => `${moves} 步`,
    reset: '重置统计',
    resetQuestion: '确定重置统计吗？',
    resetWarning: (game) => `${game}所有难度的统计都将清零，历史记录会保留。此操作无法撤销。`,
    resetDone: '统计已重置。',
    resetFailed: '暂时无法重置统计。',

    history: '历史记录',
    noHistory: '只要走过一步，对局就会保存在这里。',
    show: '显示',
    allGames: '全部',
    imported: '导入',
    inPlay: '当前对局',
    newer: '较新的对局',
    older: '较早的对局',
    range: (first, last, total) => `第 ${first}–${last} 局，共 ${total} 局`,
    replay: '回放',
    playAgain: '重玩',
    watch: '播放',
    previousMove: '上一步',
    nextMove: '下一步',
    position: '局面',
    moveOf: (move, moves) => `第 ${move} 步，共 ${moves} 步`,

    share: '分享',
    shareWhat: '分享内容',
    shareDeal: '仅开局',
    shareGame: '整局过程',
    shareDealNote: '打开链接的人会拿到同样的牌，从头开始玩。',
    shareGameNote: '链接里包含到目前为止的每一步，不会上传任何内容。',
    shareFileNote: '把本局作为文件发送，对方可以用“导入”打开。',
    link: '链接',
    copy: '复制链接',
    copied: '链接已复制。',
    copyByHand: '无法自动复制。链接已选中，请手动复制。',
    send: '发送…',
    sendFailed: '无法从这里发送。',
    saveFile: '保存为文件',
    savedAs: (file) => `已保存为 ${file}。`,
    record: '完整记录',
    recordNote: 'JSON 格式，含用时和撤销过的步骤',

    chooseFile: '选择文件',
    dropHere: '或把文件拖到这里',
    paste: '也可以粘贴对局记录或链接',
    importNote: '备份文件也可以导入。当前对局会留在历史记录里。',
    open: '打开',
    opened: '对局已打开。',

    howToPlay: '玩法',
    scoring: '计分',
    keys: '快捷键',
    keyNames: { enter: '回车', space: '空格', escape: 'Esc', control: 'Ctrl', shift: 'Shift' },
    keyHelp: '显示帮助',
    credits: 'Spider Table 是采用 MIT 许可证的自由软件。',
  },

  cardDialogs: {
    backToDeal: '退回到上次发牌前',
    backToTurn: '退回到上次翻开暗牌前',
    tookBack: (moves) => `已撤销 ${moves} 步。`,

    deals: '牌局',
    dealKinds: { winnable: '必有解', any: '随机' },
    dealNotes: { winnable: '每一局都已验证有解。', any: '完全随机洗牌，可能无解。' },
    byNumber: '按编号选局',
    number: '牌局编号',
    numberNote: '同一编号在任何设备上都是同一副牌。并非每一局都有解。',
    badNumber: (last) => `请输入 1 到 ${last} 之间的整数。`,
    daily: '每日挑战',
    dailyNote: '每天一局，必定有解，人人相同。往日的也可以补玩。',
    playToday: '开始今日挑战',
    noDaily: '今天没有每日挑战。',
    previousMonth: '上个月',
    nextMonth: '下个月',
    dayWon: (date) => `${date}，已完成`,
    daysWon: (days) => `已完成 ${days} 天`,

    deck: '牌面',
    decks: { auto: '自动', classic: '经典', large: '大字' },
    cardBack: '牌背',
    fourColours: '每种花色一种颜色',
    tap: '点按纸牌时',
    taps: { move: '自动移动', select: '先选中' },
    showScore: '显示得分',

    moving: '移动纸牌',
    movingText:
      '把牌拖到想放的位置，或点一下让它移到最合适的位置，再点则换下一个位置。也可以在设置里改成先点选纸牌，再点目标位置。',
    stuck: '卡住了怎么办',
    stuckText:
      '“提示”只根据你见过的牌给出建议。“求解”会查看暗牌，告诉你还能不能赢，本局随之标记为“借助求解”。撤销不限次数。',
    keyPile: '选择一叠牌',
    keyCount: '选择张数',
    keyUse: '拿起或放下',
    keyCancel: '把牌放回',
    keyColumn: '从该列拿起，或放到该列',
    artCredit: '人头牌图案由 Adrian Kennard 绘制（CC0）。',
  },

  spiderDialogs: {
    suits: { 1: '单色', 2: '双色', 4: '四色' },
    relaxed: '宽松发牌',
    relaxedNote: '有空列时也可以发牌。',
    goal: '把同一花色从 K 到 A 依次排好，这组牌就会收走。收齐八组即获胜。',
    build: '一张牌可以放在点数比它大 1 的牌上，花色不限。空列可以放任何牌。',
    together: '同花色且连续的牌才能一起移动。如果有足够的空列中转，不同花色的连续牌也能一次移走。',
    stock: '点牌堆，给每列发一张牌。发牌前要先填上空列，除非开启了宽松发牌，或桌面上不足十张牌。',
    scoring: '开局 500 分。每次移动、发牌、撤销或重做扣 1 分，每完成一组加 100 分。',
    keyDeal: '发牌',
  },

  klondikeDialogs: {
    draws: { 1: '翻一张', 3: '翻三张' },
    passes: '翻牌轮数',
    passCounts: { unlimited: '不限', 1: '一轮', 3: '三轮' },
    scorings: { standard: '标准', vegas: '维加斯', none: '不计分' },
    backToDraw: '退回到上次点牌堆前',
    autoHome: '自动收牌',
    autoHomeNote: '各列都用不上的牌会自动移到收牌区。',
    vegasBalance: '维加斯累计得分',
    vegasBalanceNote: '累计各局维加斯得分，直到重置统计。',
    goal: '把 52 张牌全部移到收牌区，四种花色各一叠，从 A 排到 K。',
    build: '各列按从大到小、红黑交替的顺序接牌。一列中翻开的牌可以整段移动。',
    kings: '空列只能放 K，或以 K 开头的一段牌。',
    stock:
      '点牌堆，每次翻出一张或三张牌，翻牌区最上面的一张可以使用。牌堆翻完后，只要还有轮数，再点一下就能重新翻牌。',
    standard:
      '标准：每收一张牌加 10 分，从翻牌区移到列中加 5 分，翻开一张暗牌加 5 分，从收牌区取回一张扣 15 分。重新翻牌时，翻一张玩法每次扣 100 分，翻三张玩法从第三次起每次扣 20 分。',
    vegas: '维加斯：每局先扣 52 分，每收一张牌加 5 分。',
    keyDraw: '翻牌，或重新翻牌',
    keyWaste: '从翻牌区拿牌',
    keyHome: '把牌移到收牌区',
  },

  gomokuDialogs: {
    opponent: '对手',
    opponents: { computer: '电脑', human: '双人', online: '联机' },
    level: '难度',
    levelNotes: {
      1: '和人一样，有时会看漏。',
      2: '会防守，但不会布局。',
      3: '能往后算几步。',
      4: '能看出连续的进攻。',
      5: '全力以赴。',
    },
    levelNamed: (name, note) => `${name}：${note}`,
    side: '你的棋子',
    sideNote: '黑方先行。',
    ruleNotes: { freestyle: '连成五子或更多即获胜。', exact: '恰好连成五子才获胜，六子及以上不算。' },

    createRoom: '创建房间',
    createNote: '创建房间，把链接发给好友即可，双方都无需注册。',
    joinLabel: '或输入房间号或链接加入',
    join: '加入',
    noRelay:
      '联机对战需要中继服务器在双方之间传递落子，本站尚未配置。站长可以用“npm run relay”启动一个，再把地址写入 relay 属性，或在构建应用时写入 VITE_RELAY_URL。',
    leavesRoom: '另开一局会离开这个房间，座位会为你保留。',

    moveNumbers: '显示手数',
    moveNumbersNote: '在棋子上标出落子顺序。',
    sgf: 'SGF',
    sgfNote: '适用于大多数五子棋和围棋软件',
    psq: 'Piskvork',
    psqNote: 'Gomocup 使用的 .psq 格式',
    moveList: '落子列表',
    moveListNote: '纯文本，如 h8 i9 j10',

    helpGoal: '双方轮流在空点上落子，黑方先行。横、竖、斜任一方向连成五子即获胜，棋盘下满则为和棋。',
    helpFour: '对方连成四子，下一手就能获胜，必须堵住第五个点。',
    helpThree: '两端都空着的“活三”也要堵，否则再下一子就成了挡不住的“活四”。',
    helpFork: '取胜要靠一子形成两个威胁，让对方顾此失彼。',
    helpSix: '连成六子或更多叫“长连”：在“无禁手”规则下算获胜，在“长连不胜”规则下双方都不算。',
    placing: '如何落子',
    helpPlacing:
      '点击交叉点即可落子。在触摸屏上，点一次瞄准，再点一次落子。与电脑对弈时，“撤销”会同时收回双方各一手。',
    helpOnline:
      '点“新局”再选“联机”，即可与好友对战。先进房间的两人对弈，后来的人观战。掉线后座位会为你保留。',
    keyPoint: '选择落点',
    keyEdge: '跳到棋盘边缘',
    keyPlace: '落子',
    keyRead: '让读屏软件朗读棋盘',
    edgeKeys: ['Home', 'End', 'PgUp', 'PgDn'],
  },

  app: {
    switcher: '选择游戏',
    title: (game) => `${game} · Spider Table`,
    install: '安装',
    installOnIos: '在 Safari 中点“共享”，再点“添加到主屏幕”即可安装。',
    update: '更新',
    updateReady: '新版本已就绪，更新后当前对局会保留。',
    updateUnsaved: '本局尚未保存，现在更新会丢失。请先导出，或再点一次“更新”。',
  },

  snippet: {
    title: '把游戏嵌入你的网页',
    intro: '选好选项，试玩一下，再把代码粘贴到你的 HTML 中。',
    game: '游戏',
    way: '嵌入方式',
    script: '脚本标签',
    frame: '内嵌框架',
    height: '高度（像素）',
    usual: '默认',
    snippet: '代码',
    copy: '复制',
    copied: '已复制。',
    copyByHand: '代码已选中，请手动复制。',
    preview: '预览',
    play: '打开完整版',
  },
};
