import type { Scene } from '../script'
import { STORIES } from '../stories'
import { laboratory } from './laboratory'
import { enchanting } from './enchanting'
import { creation } from './creation'
import { body } from './body'
import { casting } from './casting'
import { library } from './library'
import { vis } from './vis'
import { timeline } from './timeline'
import { covenant } from './covenant'
import { apprentices } from './apprentices'
import { offstage } from './offstage'
import { packs } from './packs'
import { fights } from './fights'
import { mysteries } from './mysteries'
import { goals } from './goals'

/** The twelve years as they are written. A feature shows itself in the sample by adding its scenes here. */
export const CHRONICLE: Scene[] = [
  ...STORIES,
  ...laboratory,
  ...enchanting,
  ...creation,
  ...body,
  ...casting,
  ...library,
  ...vis,
  ...timeline,
  ...covenant,
  ...apprentices,
  ...offstage,
  ...packs,
  ...fights,
  ...mysteries,
  ...goals,
]
