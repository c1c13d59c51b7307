import type { ParameterItem } from '#shared/catalogue'
import { ancientMagicParameters } from '../ancient-magic/parameters'
import { coreParameters } from '../core/parameters'
import { diesIraeParameters } from '../dies-irae/parameters'
import { housesOfHermesMysteryCultsParameters } from '../houses-of-hermes-mystery-cults/parameters'
import { housesOfHermesSocietatesParameters } from '../houses-of-hermes-societates/parameters'
import { mysteriesParameters } from '../mysteries/parameters'
import { realmsOfPowerDivineParameters } from '../realms-of-power-divine/parameters'
import { realmsOfPowerFaerieParameters } from '../realms-of-power-faerie/parameters'
import { realmsOfPowerInfernalParameters } from '../realms-of-power-infernal/parameters'
import type { Contents } from './contents'

export const parameters: Contents<ParameterItem> = {
  core: coreParameters,
  'houses-of-hermes-mystery-cults': housesOfHermesMysteryCultsParameters,
  'houses-of-hermes-societates': housesOfHermesSocietatesParameters,
  mysteries: mysteriesParameters,
  'realms-of-power-faerie': realmsOfPowerFaerieParameters,
  'realms-of-power-divine': realmsOfPowerDivineParameters,
  'realms-of-power-infernal': realmsOfPowerInfernalParameters,
  'ancient-magic': ancientMagicParameters,
  'dies-irae': diesIraeParameters,
}
