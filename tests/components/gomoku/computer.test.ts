import { expect } from 'chai';
import type { GomokuBoard } from '../../../src/gomoku-board.js';
import { announced, frame, notice, unmount, until } from '../table/support.js';
import { errorsOf, mountBoard, pointsWith, standing, untilMoves } from './support.js';

const isThinking = async () =>
  (await navigator.locks.query()).held?.some(({ name }) => name?.startsWith('spider-table:'));

async function untilAtRest() {
  while (await isThinking()) await frame();
}

const stored = () => ({ storage: 'local', 'storage-key': crypto.randomUUID() });

describe('the computer', () => {
  afterEach(async () => {
    await unmount();
    await untilAtRest();
  });

  it('is the opponent of a bare board, shows that it thinks, and keeps its turn', async () => {
    const board = await mountBoard();
    board.play('h8');
    expect(() => board.play('i9'))
      .to.throw()
      .with.property('code', 'not-your-turn');
    await board.updateComplete;
    expect(standing(board)).to.equal('Thinking…');
    await untilMoves(board, 2);
    expect(await announced(board)).to.equal(`White plays ${board.match.moves[1]}.`);
    expect(standing(board)).to.equal('Your turn');
  });

  it('has its move undone and redone with the player’s, but not its opening', async () => {
    const board = await mountBoard({ side: 'white', level: 1 });
    await untilMoves(board, 1);
    expect([board.canUndo, board.undo()]).to.eql([false, false]);
    board.play('a1');
    await untilMoves(board, 3);
    const { moves } = board.match;
    board.undo();
    expect(board.match.moves).to.eql(moves.slice(0, 1));
    expect(await announced(board)).to.equal('Undone.');
    board.redo();
    expect(board.match.moves).to.eql(moves);
    expect(await announced(board)).to.equal(`White plays a1. Black plays ${moves[2]}. Redone.`);
    expect(board.redo()).to.be.false;
  });

  for (const level of [1, 5]) {
    it(`takes a five and blocks a four at level ${level}`, async () => {
      const board = await mountBoard({ level });
      await board.importGame('a1 h8 b1 i9 c1 o15 d1');
      await untilMoves(board, 8);
      expect(board.match.moves[7]).to.equal('e1');
      await board.importGame('h8 a1 h10 b1 o15 c1 m2 d1 k5');
      await untilMoves(board, 10);
      expect(standing(board)).to.equal('The computer wins');
    });
  }

  const stops: Record<string, (board: GomokuBoard) => unknown> = {
    undo: (board) => board.undo(),
    'a pause': (board) => (board.paused = true),
    'a new game': (board) => board.newGame(),
    removal: (board) => board.remove(),
    resignation: (board) => board.resign(),
  };
  for (const [name, stop] of Object.entries(stops)) {
    it(`stops at ${name}`, async () => {
      const board = await mountBoard({ level: 5 });
      const { match } = board;
      const { postMessage } = Worker.prototype;
      const asked = new Promise<void>((resolve) => {
        Worker.prototype.postMessage = function (message) {
          Worker.prototype.postMessage = postMessage;
          postMessage.call(this, message);
          resolve();
        };
      });
      board.play('h8');
      await asked;
      stop(board);
      await untilAtRest();
      expect(match.tally.move + (board.match === match ? 0 : board.match.tally.move)).to.equal(1);
    });
  }

  it('goes on after a pause, and when it is put back', async () => {
    const board = await mountBoard({ level: 1 });
    board.play('h8');
    board.paused = true;
    board.paused = false;
    await untilMoves(board, 2);
    board.play('a1');
    board.remove();
    await frame();
    document.body.append(board);
    await untilMoves(board, 4);
    expect(pointsWith(board, '.white')).to.have.length(2);
  });

  it('answers in a saved game that was closed on its turn', async () => {
    const attributes = stored();
    const first = await mountBoard(attributes);
    first.play('h8');
    first.remove();
    await first.saved;
    const second = await mountBoard(attributes);
    await untilMoves(second, 2);
    expect(second.match.moves[0]).to.equal('h8');
  });

  it('moves once, with no error, when two boards show one game', async () => {
    const attributes = { ...stored(), level: 1 };
    const first = await mountBoard(attributes);
    await first.saved;
    const second = await mountBoard(attributes);
    const errors = [first, second].map(errorsOf);
    for (const [turn, board] of [first, second, first].entries()) {
      board.play(['a1', 'o15', 'a15'][turn]);
      await until(() => [first, second].every(({ match }) => match.moveCount === 2 * turn + 2));
    }
    await untilAtRest();
    await Promise.all([first.saved, second.saved]);
    expect(second.match.moves).to.eql(first.match.moves);
    expect(errors).to.eql([[], []]);
  });

  it('gives a hint that is shown and logged, and plays nothing', async () => {
    const board = await mountBoard();
    await board.importGame('h8 a1 h10 b1 o15 c1 m2 d1');
    expect(await board.hint()).to.equal('e1');
    await board.ready;
    expect([pointsWith(board, '.hinted'), notice(board)]).to.eql([['e1'], 'Try e1.']);
    expect(board.match.tally).to.include({ move: 8, hint: 1 });
    board.play('e1');
    expect(await board.hint()).to.be.undefined;
  });
});
