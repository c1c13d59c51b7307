/** The preload is bundled with this file, so it must import nothing. */
export const CHANNELS = {
  call: 'saga:call',
  pickSaga: 'saga:pick',
  pickFolder: 'saga:pick-folder',
  save: 'saga:save',
  command: 'saga:command',
} as const
