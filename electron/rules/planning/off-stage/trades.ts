import type { Characteristic } from '#shared/character'
import type { Trade } from '#shared/contract/off-stage'

export interface TradeTemplate {
  /** The work, the pastime that serves it, and then whatever else it teaches; with the speciality in brackets. */
  abilities: readonly string[]
  strengths: readonly Characteristic[]
  /** The Social Status, and any Virtue without which its Abilities cannot be learnt. */
  virtues: readonly string[]
  ages: readonly [number, number]
  /** In a hundred. */
  women: number
  gear?: readonly string[]
}

const SOLDIER = ['Covenfolk', 'Warrior']

// prettier-ignore
export const TRADES: Record<Trade, TradeTemplate> = {
  shieldGrog: { abilities: ['Single Weapon (heater shield)', 'Awareness (bodyguarding)', 'Brawl (dodging)', 'Athletics', 'Carouse'], strengths: ['sta', 'dex', 'qik'], virtues: SOLDIER, ages: [19, 34], women: 15, gear: ['Long Sword', 'Heater Shield', 'Metal Scale, partial'] },
  guard: { abilities: ['Great Weapon (long spear)', 'Awareness (keeping watch)', 'Brawl', 'Carouse', 'Folk Ken'], strengths: ['str', 'sta', 'per'], virtues: SOLDIER, ages: [18, 42], women: 10, gear: ['Long Spear', 'Dagger', 'Heavy Leather, partial'] },
  archer: { abilities: ['Bows (short bow)', 'Awareness', 'Hunt', 'Brawl', 'Stealth'], strengths: ['dex', 'per'], virtues: SOLDIER, ages: [18, 38], women: 15, gear: ['Short Bow', 'Dagger', 'Quilted or Fur, partial'] },
  scout: { abilities: ['Hunt (tracking)', 'Survival', 'Stealth', 'Bows (short bow)', 'Awareness'], strengths: ['per', 'sta'], virtues: SOLDIER, ages: [18, 40], women: 30, gear: ['Short Bow', 'Knife'] },
  sergeant: { abilities: ['Leadership (grogs)', 'Single Weapon (mace)', 'Awareness', 'Brawl', 'Teaching (recruits)', 'Folk Ken'], strengths: ['pre', 'str'], virtues: SOLDIER, ages: [32, 46], women: 10, gear: ['Mace', 'Round Shield', 'Chain Mail, partial'] },
  steward: { abilities: ['Profession: Steward (accounts)', 'Bargain (provisions)', 'Leadership (servants)', 'Latin (accounts)', 'Folk Ken', 'Artes Liberales (arithmetic)', 'Etiquette'], strengths: ['pre', 'int'], virtues: ['Covenfolk', 'Educated'], ages: [30, 52], women: 30 },
  scribe: { abilities: ['Profession: Scribe (copying)', 'Latin (abbreviations)', 'Artes Liberales (grammar)', 'Magic Theory (copying)', 'Concentration'], strengths: ['dex', 'int'], virtues: ['Covenfolk', 'Educated', 'Arcane Lore'], ages: [22, 48], women: 25 },
  bookbinder: { abilities: ['Craft: Bookbinder (boards)', 'Craft: Parchmenter (calfskin)', 'Bargain (hides)', 'Concentration'], strengths: ['dex'], virtues: ['Craftsman'], ages: [24, 50], women: 30 },
  smith: { abilities: ['Craft: Smith (tools)', 'Bargain (iron)', 'Carouse', 'Brawl', 'Animal Handling (shoeing)'], strengths: ['str', 'dex'], virtues: ['Craftsman'], ages: [24, 50], women: 5 },
  carpenter: { abilities: ['Craft: Carpenter (roofs)', 'Bargain (timber)', 'Athletics (climbing)', 'Carouse'], strengths: ['dex', 'str'], virtues: ['Craftsman'], ages: [22, 50], women: 5 },
  glassblower: { abilities: ['Craft: Glassblower (laboratory ware)', 'Bargain (glass)', 'Concentration', 'Carouse'], strengths: ['dex', 'sta'], virtues: ['Craftsman'], ages: [25, 50], women: 15 },
  cook: { abilities: ['Profession: Cook (feasts)', 'Bargain (provisions)', 'Folk Ken', 'Leadership (scullions)', 'Craft: Brewer (ale)'], strengths: ['per', 'dex'], virtues: ['Covenfolk'], ages: [22, 52], women: 60 },
  healer: { abilities: ['Chirurgy (binding wounds)', 'Profession: Apothecary (herbs)', 'Medicine (fevers)', 'Folk Ken', 'Survival (herbs)'], strengths: ['int', 'dex'], virtues: ['Wise One'], ages: [28, 55], women: 65 },
  servant: { abilities: ['Profession: Servant (magi)', 'Folk Ken (magi)', 'Etiquette', 'Stealth', 'Intrigue (gossip)'], strengths: ['sta'], virtues: ['Covenfolk'], ages: [15, 45], women: 60 },
  teamster: { abilities: ['Profession: Teamster (bad roads)', 'Animal Handling (mules)', 'Bargain', 'Ride', 'Carouse'], strengths: ['sta', 'str'], virtues: ['Covenfolk'], ages: [18, 48], women: 10 },
  laborer: { abilities: ['Profession: Farmer (grain)', 'Animal Handling (oxen)', 'Athletics', 'Survival', 'Carouse'], strengths: ['str', 'sta'], virtues: ['Peasant'], ages: [15, 48], women: 40 },
  child: { abilities: [], strengths: [], virtues: ['Covenfolk'], ages: [5, 13], women: 50 },
}
