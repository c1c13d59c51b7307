import type { HouseItem } from '#shared/catalogue'
import { HOUSES } from '../core/houses'
import type { Contents } from './contents'

export const houses: Contents<HouseItem> = {
  core: () => ({ 'Chapter 2: The Order of Hermes': HOUSES }),
}
