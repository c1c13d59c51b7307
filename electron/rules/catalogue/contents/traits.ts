import { againstTheDarkTraits } from '../against-the-dark/traits'
import { ancientMagicTraits } from '../ancient-magic/traits'
import { CHILD_TRAITS } from '../apprentices/traits'
import { artAndAcademeTraits } from '../art-and-academe/traits'
import { churchTraits } from '../church/traits'
import { cityAndGuildTraits } from '../city-and-guild/traits'
import { TRAITS } from '../core/traits'
import { diesIraeTraits } from '../dies-irae/traits'
import { grogsTraits } from '../grogs/traits'
import { guardiansOfTheForestsTraits } from '../guardians-of-the-forests/traits'
import { hedgeMagicTraits } from '../hedge-magic/traits'
import { societatesTraits } from '../houses-of-hermes-societates/traits'
import { trueLineagesTraits } from '../houses-of-hermes-true-lineages/traits'
import { landsOfTheNileTraits } from '../lands-of-the-nile/traits'
import { legendsOfHermesTraits } from '../legends-of-hermes/traits'
import { lionAndTheLilyTraits } from '../lion-and-the-lily/traits'
import { lordsOfMenTraits } from '../lords-of-men/traits'
import { magiOfHermesTraits } from '../magi-of-hermes/traits'
import { mythicLocationsTraits } from '../mythic-locations/traits'
import { divineTraits } from '../realms-of-power-divine/traits'
import { faerieTraits } from '../realms-of-power-faerie/traits'
import { infernalTraits } from '../realms-of-power-infernal/traits'
import { magicTraits } from '../realms-of-power-magic/traits'
import { mysteryCultsTraits } from '../houses-of-hermes-mystery-cults/traits'
import { mysteriesTraits } from '../mysteries/traits'
import { sunderedEagleTraits } from '../sundered-eagle/traits'
import type { TraitEntry } from '../trait-entry'
import { transformingMythicEuropeTraits } from '../transforming-mythic-europe/traits'
import type { Contents } from './contents'

export const traits: Contents<TraitEntry> = {
  core: () => ({ 'Chapter 4: Virtues and Flaws': TRAITS }),
  apprentices: () => ({ 'Chapter 2: Creating Young Characters': CHILD_TRAITS }),
  'houses-of-hermes-mystery-cults': mysteryCultsTraits,
  mysteries: mysteriesTraits,
  church: churchTraits,
  'hedge-magic': hedgeMagicTraits,
  'lands-of-the-nile': landsOfTheNileTraits,
  'houses-of-hermes-true-lineages': trueLineagesTraits,
  'houses-of-hermes-societates': societatesTraits,
  'realms-of-power-magic': magicTraits,
  'realms-of-power-faerie': faerieTraits,
  'realms-of-power-divine': divineTraits,
  'realms-of-power-infernal': infernalTraits,
  'ancient-magic': ancientMagicTraits,
  'art-and-academe': artAndAcademeTraits,
  'city-and-guild': cityAndGuildTraits,
  'lords-of-men': lordsOfMenTraits,
  grogs: grogsTraits,
  'magi-of-hermes': magiOfHermesTraits,
  'legends-of-hermes': legendsOfHermesTraits,
  'transforming-mythic-europe': transformingMythicEuropeTraits,
  'guardians-of-the-forests': guardiansOfTheForestsTraits,
  'sundered-eagle': sunderedEagleTraits,
  'against-the-dark': againstTheDarkTraits,
  'dies-irae': diesIraeTraits,
  'lion-and-the-lily': lionAndTheLilyTraits,
  'mythic-locations': mythicLocationsTraits,
}
