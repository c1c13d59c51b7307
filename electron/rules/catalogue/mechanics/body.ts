import { does, type Workings } from './does'

export const BODY: Workings = {
  'Enduring Constitution': does({ total: 'tolerance', add: 1 }),
  'Low Tolerance': does({ total: 'tolerance', add: -1 }),
}
