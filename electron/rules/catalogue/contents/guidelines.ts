import type { GuidelineItem } from '#shared/catalogue'
import { artAndAcademeGuidelines } from '../art-and-academe/guidelines'
import { coreGuidelines } from '../core/guidelines/index'
import { diesIraeGuidelines } from '../dies-irae/guidelines'
import { housesOfHermesMysteryCultsGuidelines } from '../houses-of-hermes-mystery-cults/guidelines'
import { housesOfHermesSocietatesGuidelines } from '../houses-of-hermes-societates/guidelines'
import { legendsOfHermesGuidelines } from '../legends-of-hermes/guidelines'
import { mysteriesGuidelines } from '../mysteries/guidelines'
import { mythicLocationsGuidelines } from '../mythic-locations/guidelines'
import { realmsOfPowerMagicGuidelines } from '../realms-of-power-magic/guidelines'
import type { Contents } from './contents'

export const guidelines: Contents<GuidelineItem> = {
  core: coreGuidelines,
  'houses-of-hermes-mystery-cults': housesOfHermesMysteryCultsGuidelines,
  'houses-of-hermes-societates': housesOfHermesSocietatesGuidelines,
  mysteries: mysteriesGuidelines,
  'realms-of-power-magic': realmsOfPowerMagicGuidelines,
  'art-and-academe': artAndAcademeGuidelines,
  'legends-of-hermes': legendsOfHermesGuidelines,
  'mythic-locations': mythicLocationsGuidelines,
  'dies-irae': diesIraeGuidelines,
}
