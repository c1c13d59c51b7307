import type { Command } from 'commander'
import { advanceCommand } from './advance'
import { apprenticeCommand } from './apprentice'
import { callCommand } from './call'
import { catalogueCommand } from './catalogue'
import { checkCommand } from './check'
import { exportCommand } from './export'
import { importCommand } from './import'
import { listCommand } from './list'
import { newCommand } from './new'
import { npcCommand } from './npc'
import { openCommand } from './open'
import { planCommand } from './plan'
import { redoCommand } from './redo'
import { rollCommand } from './roll'
import { rulesCommand } from './rules'
import { serveCommand } from './serve'
import { sheetCommand } from './sheet'
import { lookupCommand, shelfCommand } from './shelf'
import { ordersCommand, turnCommand } from './turn'
import { undoCommand } from './undo'
import { yearEndCommand } from './year-end'

/** Every command, in the order that --help lists them. */
export const COMMANDS: readonly ((program: Command) => Command)[] = [
  serveCommand,
  newCommand,
  importCommand,
  listCommand,
  sheetCommand,
  turnCommand,
  ordersCommand,
  yearEndCommand,
  npcCommand,
  apprenticeCommand,
  planCommand,
  advanceCommand,
  rollCommand,
  rulesCommand,
  catalogueCommand,
  shelfCommand,
  lookupCommand,
  undoCommand,
  redoCommand,
  exportCommand,
  checkCommand,
  callCommand,
  // Last, since a command would inherit its tolerance of extra arguments.
  openCommand,
]
