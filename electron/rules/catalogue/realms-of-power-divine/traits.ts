// Names and figures from Realms of Power: The Divine (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { faerieTraits } from '../realms-of-power-faerie/traits'
import { reprinted } from '../rows'
import { type Limits, type Mechanics, traitEntries, type TraitEntry } from '../trait-entry'

const LEARNED: Limits = { needs: ['Educated, Hebrew'] }

const inKabbalah = (ability: string): Mechanics =>
  does({ total: 'scoreInUse', when: { subject: 'Kabbalah' }, worth: (score) => ({ add: score(ability) }) })

// prettier-ignore
export const divineTraits = (): Chapters<TraitEntry> => ({
  'Chapter 3: Blessed by God': [
    ...traitEntries('virtue', [
      ['Adjuration', 'major', 'Supernatural', 'The Holy Power that commands supernatural beings.', { grants: 'Adjuration' }],
      ['Blessing', 'major', 'Supernatural', 'The Holy Power that shields and heartens.', { grants: 'Blessing' }],
      ['Cursing', 'major', 'Supernatural', 'The Holy Power that smites the wicked, or a folk witch’s curses.', { grants: 'Cursing' }],
      ['Holy Magic', 'major', 'Hermetic', 'Hermetic magic made over to God, in place of Magic Theory.', { grants: 'Holy Magic', ...does({ total: 'scoreInUse', when: { subject: 'Magic Theory' }, worth: (score) => ({ min: score('Holy Magic') }) }), brings: { realm: 'Divine', reputations: [{ content: 'Hedge wizard', type: 'Hermetic', score: 3 }] } }],
      ['Intervention', 'major', 'Supernatural', 'The Holy Power of signs and apparitions.', { grants: 'Intervention' }],
      ['Invocation', 'major', 'Supernatural', 'The Holy Method of calling on sacred names.', { grants: 'Invocation' }],
      ['Meditation', 'major', 'Supernatural', 'The Holy Method of contemplation.', { grants: 'Meditation' }],
      ['Purity', 'major', 'Supernatural', 'The Holy Method of fasting and self-denial.', { grants: 'Purity' }],
      ['Transcendence', 'major', 'Supernatural', 'The Holy Power that frees the body from its limits.', { grants: 'Transcendence' }],
      ['Understanding', 'major', 'Supernatural', 'The Holy Power that glimpses God’s design.', { grants: 'Understanding' }],
      ['Wonders', 'major', 'Supernatural', 'The Holy Power that brings forth things, creatures and weather.', { grants: 'Wonders' }],
    ]),
    ...traitEntries('flaw', [
      ['Eremite', 'major', 'Supernatural', 'A solitary mystic, who can learn from no holy tradition.', { limits: { needs: ['True Faith'] } }],
      ['Non-Traditional', 'minor', 'Supernatural', 'Belongs to no holy tradition, and so has no favoured Abilities.', { limits: { needs: ['True Faith'] } }],
    ]),
    ...reprinted(faerieTraits(), ['Ceremony']),
    ...reprinted(TRAITS, [
      'Blood of the Nephilim', 'Powerful Relic', 'Relic', 'Strong Angelic Heritage', 'Apostate',
      'Raised from the Dead',
    ]),
  ],
  'Chapter 4: Mythic Christianity': [
    ...traitEntries('virtue', [
      ['Ars Notoria', 'major', 'Hermetic', 'Solomon’s prayers, by which learning is granted from above.', { grants: 'Ars Notoria', xp: 50, xpFor: ['Latin', 'Greek', 'Classical Greek', 'Hebrew', 'Chaldean'], limits: { needs: [['Hermetic Magus', 'Magister in Artibus', 'Clerk', 'Priest']], scores: { 'Artes Liberales': 4, Latin: 4, Hebrew: 4, Chaldean: 4 } } }],
      ['Eastern Priest', 'minor', 'Social Status', 'A priest of the Greek rite, who may have a wife.', { opens: ['Academic Abilities'] }],
      ['Holy Music', 'major', 'Supernatural', 'The Holy Method of sacred song.', { grants: 'Holy Music' }],
    ]),
    ...reprinted(TRAITS, [
      'Brother Chaplain', 'Brother Knight', 'Brother Sergeant', 'Senior Clergy', 'Excommunicate', 'Failed Monk',
      'Monastic Vows, Hermetic', 'Pagan', 'Unbaptized',
    ]),
  ],
  'Chapter 6: Mythic Judaism': [
    ...traitEntries('virtue', [
      ['Astrological Magic', 'minor', 'Supernatural', 'Adds Artes Liberales to Kabbalah.', inKabbalah('Artes Liberales')],
      ['Ba’al Shem', 'free', 'Social Status', 'A Jewish healer and wonder-worker, learned in the Name.', { limits: { alongside: 'any' } }],
      ['Craft Amulets', 'minor', 'Supernatural', 'Making inscribed Jewish charms that hold a holy effect.', { grants: 'Craft Amulets' }],
      ['Dream Interpretation', 'major', 'Supernatural', 'Reading prophetic dreams; serves as the Method of Meditation.', { grants: 'Dream Interpretation' }],
      ['Gematria', 'major', 'Supernatural', 'Finding meaning in the numbers of scripture; serves as Meditation.', { grants: 'Gematria', limits: LEARNED }],
      ['Kabbalah', 'major', 'Supernatural', 'Jewish mysticism, which can raise a golem; serves as Invocation.', { grants: 'Kabbalah', limits: LEARNED }],
      ['Kabbalist', 'free', 'Mythic Companion', 'A master of Jewish mysticism, of any station in life.'],
      ['Merkavah', 'major', 'Supernatural', 'Rites that cleanse the soul for ascent; serves as Purity.', { grants: 'Merkavah', limits: LEARNED }],
      ['Philosophic Magic', 'minor', 'Supernatural', 'Adds Philosophiae to Kabbalah.', inKabbalah('Philosophiae')],
    ]),
    ...traitEntries('flaw', [
      ['Karaite Magic', 'major', 'Hermetic', 'Bound by scripture to Holy Magic, and to refuse outsiders’ spells and cures.'],
    ]),
    ...reprinted(TRAITS, [
      'Vulnerable to Folk Tradition', 'Educated, Hebrew', 'Rabbi', 'Rosh Beth Din', 'Shadchan', 'Shamash',
      'Sofer', 'Evil Eye', 'Gabai', 'Outsider', 'Tzadik Nistar',
    ]),
  ],
  'Chapter 5: Mythic Islam': reprinted(TRAITS, [
    '’Alim', 'Bureaucrat', 'Educated, Islamic', 'Emir', 'Mamluk', 'Muqta’', 'Sufi', 'Dhimmi', 'Eunuch',
  ]),
})
