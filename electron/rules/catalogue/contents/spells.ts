import type { SpellItem } from '#shared/catalogue'
import { againstTheDarkSpells } from '../against-the-dark/spells'
import { ancientMagicSpells } from '../ancient-magic/spells'
import { apprenticesSpells } from '../apprentices/spells'
import { artAndAcademeSpells } from '../art-and-academe/spells'
import { churchSpells } from '../church/spells'
import { cityAndGuildSpells } from '../city-and-guild/spells'
import { coreSpells } from '../core/spells/index'
import { covenantsSpells } from '../covenants/spells'
import { diesIraeSpells } from '../dies-irae/spells'
import { guardiansOfTheForestsSpells } from '../guardians-of-the-forests/spells'
import { hedgeMagicSpells } from '../hedge-magic/spells'
import { hermeticProjectsSpells } from '../hermetic-projects/spells'
import { housesOfHermesMysteryCultsSpells } from '../houses-of-hermes-mystery-cults/spells'
import { housesOfHermesSocietatesSpells } from '../houses-of-hermes-societates/spells'
import { housesOfHermesTrueLineagesSpells } from '../houses-of-hermes-true-lineages/spells'
import { legendsOfHermesSpells } from '../legends-of-hermes/spells'
import { lionAndTheLilySpells } from '../lion-and-the-lily/spells'
import { lordsOfMenSpells } from '../lords-of-men/spells'
import { magiOfHermesSpells } from '../magi-of-hermes/spells'
import { mysteriesSpells } from '../mysteries/spells'
import { mythicLocationsSpells } from '../mythic-locations/spells'
import { realmsOfPowerDivineSpells } from '../realms-of-power-divine/spells'
import { realmsOfPowerInfernalSpells } from '../realms-of-power-infernal/spells'
import { realmsOfPowerMagicSpells } from '../realms-of-power-magic/spells'
import { transformingMythicEuropeSpells } from '../transforming-mythic-europe/spells'
import type { Contents } from './contents'

export const spells: Contents<SpellItem> = {
  core: coreSpells,
  covenants: covenantsSpells,
  apprentices: apprenticesSpells,
  'houses-of-hermes-true-lineages': housesOfHermesTrueLineagesSpells,
  'houses-of-hermes-mystery-cults': housesOfHermesMysteryCultsSpells,
  'houses-of-hermes-societates': housesOfHermesSocietatesSpells,
  mysteries: mysteriesSpells,
  'realms-of-power-magic': realmsOfPowerMagicSpells,
  'realms-of-power-divine': realmsOfPowerDivineSpells,
  'realms-of-power-infernal': realmsOfPowerInfernalSpells,
  'ancient-magic': ancientMagicSpells,
  'hedge-magic': hedgeMagicSpells,
  'art-and-academe': artAndAcademeSpells,
  'city-and-guild': cityAndGuildSpells,
  church: churchSpells,
  'lords-of-men': lordsOfMenSpells,
  'magi-of-hermes': magiOfHermesSpells,
  'legends-of-hermes': legendsOfHermesSpells,
  'hermetic-projects': hermeticProjectsSpells,
  'transforming-mythic-europe': transformingMythicEuropeSpells,
  'mythic-locations': mythicLocationsSpells,
  'dies-irae': diesIraeSpells,
  'guardians-of-the-forests': guardiansOfTheForestsSpells,
  'lion-and-the-lily': lionAndTheLilySpells,
  'against-the-dark': againstTheDarkSpells,
}
