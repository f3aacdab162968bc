import type { IllegalMove, InvalidInput } from '../../engine/core/errors.js';

const sentence = ({ message }: Error): string => `${message[0].toUpperCase()}${message.slice(1)}.`;

/** What every game needs before its first move. */
export const common = {
  section: 'common' as const,
  spider: 'Spider',
  klondike: 'Klondike',
  gomoku: 'Gomoku',
  toolbar: 'Game',
  new: 'New',
  newGame: 'New game',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  pause: 'Pause',
  export: 'Export',
  import: 'Import',
  more: 'More',
  help: 'Help',
  dismiss: 'Dismiss',
  score: 'Score',
  moves: 'Moves',
  time: 'Time',
  paused: 'Paused',
  resume: 'Resume',
  undone: 'Undone.',
  redone: 'Redone.',
  started: 'A new game.',
  replaced: 'Your last game is in the history.',
  goBack: 'Go back to it',
  'storage-blocked': 'Storage is blocked here, so this game is not being saved.',
  'save-failed': 'Your latest moves could not be saved yet.',
  'race-lost': 'Another tab moved first, and its move stands.',
  'damaged-game': 'The saved game was damaged. What could be read is kept.',
  'newer-game': 'The saved game needs a newer version, and is set aside.',
  'load-failed': 'That could not be loaded. Check your connection.',
  recovered: 'Your game is saved again.',
  /** The engine's own messages are English. Other languages go by `code` and `details`. */
  refusal: sentence as (error: IllegalMove) => string,
  badInput: sentence as (error: InvalidInput) => string,
};
