import { createHash } from 'node:crypto';
import { randomText } from '../src/online/code.js';
import type { ClientMessage, Presence } from '../src/online/protocol.js';
import { lengthOf, lineId, NICKNAME_LENGTH, PROTOCOL } from '../src/online/protocol.js';
import type { Addresses } from './addresses.js';
import { Member, type Peer } from './member.js';
import { type GameRequest, judge, needSpace, newGame } from './referee.js';
import { Refusal, unavailable } from './refusal.js';
import { Replica } from './replica.js';
import { type Entry, PLAYERS, type RoomLog } from './room-log.js';
import type { Limits, Log } from './settings.js';
import type { RoomStore } from './stores/store.js';

export interface Services {
  readonly store: RoomStore;
  readonly addresses: Addresses;
  readonly limits: Limits;
  readonly log: Log;
}

type RoomRequest = GameRequest | ClientMessage<'chat' | 'nickname'>;

const hash = (text: string): string => createHash('sha256').update(text).digest('base64url');

function checkNickname(nickname = ''): void {
  if (lengthOf(nickname) > NICKNAME_LENGTH) {
    throw new Refusal('nickname-too-long', `a nickname holds ${NICKNAME_LENGTH} characters at most`);
  }
}

/** A room while someone is connected to it through this relay. It does one thing at a time. */
export class Room {
  readonly #replica: Replica;
  readonly #members = new Set<Member>();
  /** The room's name in log lines. The code itself would let their reader in. */
  readonly #label: string;
  readonly #heartbeat: NodeJS.Timeout;
  #queue: Promise<unknown> = Promise.resolve();
  #tasks = 0;
  #refreshing = false;

  constructor(
    private readonly code: string,
    private readonly services: Services,
    private readonly onEmpty: () => void,
  ) {
    this.#replica = new Replica(code, services.store);
    this.#label = hash(code).slice(0, 8);
    this.#heartbeat = setInterval(() => this.refresh(), services.limits.heartbeatMs);
  }

  join(peer: Peer, request: ClientMessage<'join'>): Promise<Member> {
    return this.#enqueue(async () => {
      const { limits } = this.services;
      checkNickname(request.nickname);
      await this.#replica.sync();
      const spare = this.#chooseSpare(request);
      const key = this.#keyOf(spare === undefined ? request.token : (request.spares?.[spare] ?? ''));
      await this.#commit((log) => this.#admit(log, key, peer.address, request));
      const role = this.#log.roleOf(key);
      const nickname = request.nickname ?? (role === 'spectator' ? '' : this.#log.seats[role]?.nickname);
      const member = new Member(peer, key, nickname ?? '');
      await this.#replica.attend([...this.#keys, key]);
      this.#members.add(member);
      const own = [...this.#members].filter((each) => each.key === key);
      for (const old of own.slice(0, -limits.connectionsPerSeat)) {
        old.peer.dismiss(new Refusal('replaced', 'this seat has been opened in too many other places'));
      }
      this.#show();
      peer.send({
        type: 'welcome',
        version: PROTOCOL,
        author: member.author,
        chatLength: limits.chatLength,
        spare,
      });
      this.#note('joined', { role, address: peer.address });
      return member;
    });
  }

  handle(member: Member, request: RoomRequest): Promise<void> {
    return this.#enqueue(() => {
      if (request.type === 'chat') return this.#say(member, request);
      if (request.type === 'nickname') return this.#rename(member, request.nickname);
      return this.#commit(() => judge(this.#log, member.key, request, this.services.limits));
    });
  }

  leave(member: Member): Promise<void> {
    return this.#inBackground(() => {
      this.#members.delete(member);
      this.#note('left', { role: this.#log.roleOf(member.key) });
      return this.#replica.attend(this.#keys);
    });
  }

  /** Catches up with other relays, and renews this one's presence. */
  refresh(): void {
    if (this.#refreshing) return;
    this.#refreshing = true;
    void this.#inBackground(async () => {
      this.#refreshing = false;
      await this.#replica.sync();
      await this.#replica.attend(this.#keys);
    });
  }

  get #log(): RoomLog {
    if (!this.#replica.log) throw unavailable();
    return this.#replica.log;
  }

  get #keys(): string[] {
    return [...this.#members].map(({ key }) => key);
  }

  get #connected(): Set<string> {
    return new Set([...this.#keys, ...this.#replica.elsewhere]);
  }

  #keyOf(token: string): string {
    return hash(`${this.code} ${token}`);
  }

  #chooseSpare({ token, spares = [] }: ClientMessage<'join'>): number | undefined {
    const { log } = this.#replica;
    if (log?.roleOf(this.#keyOf(token)) !== 'spectator') return undefined;
    const keys = spares.map((spare) => this.#keyOf(spare));
    const index = keys.findIndex((key) => log.roleOf(key) !== 'spectator' && !this.#connected.has(key));
    return index < 0 ? undefined : index;
  }

  #admit(log: RoomLog | undefined, key: string, address: string, request: ClientMessage<'join'>): Entry[] {
    const { addresses, limits } = this.services;
    const { nickname = '', rule = 'freestyle' } = request;
    if (!log) {
      addresses.openRoom(address);
      return [newGame(rule, 1), { type: 'seat', player: 'black', key, nickname }];
    }
    const role = log.roleOf(key);
    if (role !== 'spectator') {
      const renamed = request.nickname !== undefined && nickname !== log.seats[role]?.nickname;
      return renamed && log.entries.length < limits.logEntries
        ? [{ type: 'seat', player: role, key, nickname }]
        : [];
    }
    const player = PLAYERS.find((each) => !log.seats[each]);
    if (player) return [{ type: 'seat', player, key, nickname }];
    if (!this.#connected.has(key) && this.#presence(log).spectators >= limits.spectators) {
      throw new Refusal('room-full', `this room already has its ${limits.spectators} spectators`);
    }
    return [];
  }

  async #say({ key, author, nickname }: Member, { text, ref }: ClientMessage<'chat'>): Promise<void> {
    const { chatLength } = this.services.limits;
    if (lengthOf(text) > chatLength) {
      throw new Refusal('chat-too-long', `a chat line holds ${chatLength} characters at most`);
    }
    const id = lineId(author, ref ?? randomText(10));
    const role = this.#log.roleOf(key);
    await this.#replica.say({ id, author, role, nickname, text, time: Date.now() });
    this.#note('chat', { role });
  }

  async #rename(member: Member, nickname: string): Promise<void> {
    checkNickname(nickname);
    await this.#commit(() => {
      const player = this.#log.roleOf(member.key);
      if (player === 'spectator' || this.#log.seats[player]?.nickname === nickname) return [];
      needSpace(this.#log, this.services.limits);
      return [{ type: 'seat', player, key: member.key, nickname }];
    });
    member.nickname = nickname;
  }

  async #commit(decide: (log?: RoomLog) => Entry[]): Promise<void> {
    for (const entry of await this.#replica.commit(decide)) {
      this.#note(entry.type === 'event' ? entry.event.type : entry.type);
    }
  }

  #presence(log: RoomLog): Presence {
    const connected = this.#connected;
    const [black, white] = PLAYERS.map((player) => {
      const seat = log.seats[player];
      return seat ? { nickname: seat.nickname, connected: connected.has(seat.key) } : null;
    });
    return {
      black,
      white,
      spectators: [...connected].filter((key) => log.roleOf(key) === 'spectator').length,
    };
  }

  #show(): void {
    const { log, chat } = this.#replica;
    if (!log) return;
    const presence = this.#presence(log);
    for (const member of this.#members) member.show(log, presence, chat);
  }

  #note(event: string, facts?: Parameters<Log>[1]): void {
    this.services.log(event, { room: this.#label, ...facts });
  }

  /** For work that nobody waits on. A store that is down has said so itself, and the next heartbeat tries again. */
  #inBackground(task: () => Promise<void>): Promise<void> {
    return this.#enqueue(task).catch((error: unknown) => {
      if (!(error instanceof Refusal)) this.#note('fault', { cause: String(error) });
    });
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#tasks++;
    const result = this.#queue.then(task).finally(() => {
      this.#show();
      if (--this.#tasks > 0 || this.#members.size > 0) return;
      clearInterval(this.#heartbeat);
      this.onEmpty();
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
