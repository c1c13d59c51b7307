/** An invented covenant, written up as the books do it and with the slips of a scan. */
export const WRITE_UP = `# Vadum Lupi: A Spring Covenant

**Tribunal:** Rhine **Year Founded:** 1204 **Season:** Spring **Aura:** 5 (Faerie)

## Boons & Hooks

**Edifice (Minor Boon) x2:** The mill and the bridge tower.

**Road (Major Hook):** Everyone must cross here.

| Resource | Build Points |
|---|---|
| Library | [47 points] |
| Laboratory Texts | [6 points] |

## Kadegund of house Bjornaer

**Characteristics:** Int +3, Per 0, Pre 0, Com +1, Str 0, Sta +1, Dex 0, Qik 0

**Age:** 61 (44)

**Virtues and Flaws:** The Gift; Hermetic Maga; Proud

**Combat:**

*Fist:* Init +0, Attack +0, Defense +0, Dam-

age +0

**Abilities:** Artes Liberales 2, Latin 4, Magic Theory 4

**Arts:** Cr 5, In 5, Mu 9, Pe 0, Re 7, An 12, Aq 8, Au 0, Co 5, He 0, Ig 0, Im 0, Me 0, Te 0, Vi 5

**Appearance:** Wet to the knees.

She means to drown the miller.

**Spells Known:** *Dry Boots* (ReAq 10) +16

#### New Spells

Dry Boots

ReAq 10

R: Personal, D: Sun, T: Individual

Radegund has a –6 Longevity Ritual.

#### SOOT, AN OTTER FAMILIAR

Magic Might: 9 (Animal)

Season: Spring

Characteristics: Int +1, Per +1, Pre 0, Com 0, Str -4, Sta +1, Dex +2, Qik +3

Size: -2

Vis: 2 pawns of Animal

Gold Cord: 1, Silver Cord: 0, Bronze Cord: 2

#### Radegund's Pole

Radegund's talisman is a ferry pole of ash.

Vis Capacity: 8

#### The Obedient Eddy

ReAq 17 Pen +4, 3/day

R: Touch, D: Sun, T: Individual

#### Radegund's Laboratory

**Characteristics:** Refinement +1, Size +0 **Virtues/Flaws:** Highly Organized. General Quality +2, Upkeep 0, Safety +1, Bonuses: +2 Aquam

## Covenfolk

- Thierry - Ferryman, aged 38

## Library

Radegund of Bjornaer, *Hoof, Horn and Feather*, summa on Animal, Quality 10; Level 11 (21 BP)

## The Locked Book

Amaury, *Judgments*, Code of Hermes summa, Quality: 9; Level: 3; Written in French (18 BP) Amaury, *On Eels*, tractatus on Animal, Quality 8 (BP 8)

#### Laboratory Texts

*Dry Boots* ReAq10 *Cold Lamp* CrIg 5 (Amaury) *Wool into Mail* MuAn15

## Vis Sources

#### The Ford Pebbles

*4 pawns of Aquam per year in spring*

They are picked when the ice goes, and hold four pawns of Aquam vis.

| | | Summary of Vis Stocks |
|---|---|---|
| Art | Pawns | Build Points |
| Aquam | 9 | 2 |
| Vim 14 | | 3 |
| Total | 23 | 5 |

#### A Bag of Pebbles

*9 pawns of Aquam vis*

#### Frost in a Jar

*Fourteen pawns of Vim vis*

## Covenant Finances

The covenant has 120 pounds of silver, and makes a profit of 100 pounds from the ferry.
`
