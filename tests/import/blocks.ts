/** Stat blocks of invented people, in the forms that the books and wikis use. */

export const YSOLDE = `> #### Example: Ysolde of Tytalus
>
> Characteristics: Int +3, Per -1, Str 0, Sta + 2 (1), Pre -2 (2), Com 0, Dex +1, Qik 0
>
> Age: 61 (44), 36 years past Gauntlet.
>
> Decrepitude: 0(3)
>
> Warping Score: 3 (7)
>
> Confidence Score: 2 (5)
>
> Virtues and Flaws: The Gift; Hermetic Magus; Puissant Art (Ignem), Minor Magical Focus (smoke)\\*, Warden of the Weir; Proud (Major), Hunted by Herons
>
> Personality Traits: Stubborn +3,
>
> Patient –1
>
> Soak: +2
>
> Abilities: Artes Liberales 2 (logic), Etiquette (nobles) 1, Dead Language: Latin 4 (12) (insults), Magic Theory 5 (Ignem, at night)
>
> Arts: Cr 8, In 0, Mu 2, Pe 5 (4), Re 3; An 0, Aq 0, Au 6, Co 1, He 0, Ig 10+3 (7), Im 0, Me 0, Te 0, Vi 4
>
> Equipment: A tinderbox. Longevity Ritual: +6 aging bonus
>
> Spells Known:
> - [The Borrowed Hearth](#the-borrowed-hearth) (CrIg 20/+24), Mastery 1 (Fast Casting)
> - Pall of the Charcoal Burner (CrAu 15/+22\\*)
> - The Herded Cloud (Cr(Re)Au 10/+11)
> - Snuffing Thumb (PeIg 5/+23)
`

export const ODO = `**Odo the Ferryman**

**Characteristics:** Int 0, Per +1, Pre 0, Com –1, Str +2, Sta +1, Dex 0, Qik –1<br>
**Age:** 52 (52)<br>
**Decrepitude:** 1 (2) **Warping Score:** 2 (15)<br>
**Virtues and Flaws:** Covenfolk, Puissant Swim, Lame<br>
**Abilities:** Swim 4+2 (rivers), Profession: Ferryman 5 (floods), Frisian 5, a way with geese
`

export const FROM_A_PDF = `Berenice ex Jerbiton
Characteristics: Int +2, Per +1, Pre +2, Com
+1, Str –2, Sta 0, Dex 0, Qik 0
Size: 0 Age: 30 (30)
Virtues and Flaws: The Gift; Hermetic
Magus; Gentle Gift, Affinity with Imagi-
nem; Deficient Terram
Abilities: Artes Liberales 3 (music), Folk
Ken 2 (town
guilds), Order of Hermes Lore
1 (Jerbiton)
Arts: Cr 5, In 0, Mu 6, Pe 0, Re 0; An 0, Aq 0, Au
0, Co 0, He 0, Ig 0, Im 11, Me 2, Te 0, Vi 0
Spells Known:
The Flattering Glass (MuIm 10/+17)
A Choir Where There Is
No Choir (CrIm 15/+16)
Appearance: Ink on both cuffs.
Wat
Characteristics: Int –1, Per 0, Pre 0, Com 0, Str +1, Sta +1, Dex 0, Qik 0
Age: 19
Abilities: Brawl 2
`

export const THIRD_EDITION = `### Malgarius
Age: 70

#### Characteristics
| +2 | Int (sly) | 0 | Pre |
| --- | --- | --- | --- |
| +1 | Per | -1 | Com (curt) |
| 0 | Str | 0 | Dex |
| +1 | Sta | -2 | Qik (stiff) |

#### Virtues & Plaws
Eel Friend +2, Strong Writer +1; Damp Magic -3

Abilities: Speak Latin (riddles) 5, Certámen (Aquam) 3

Techniques and Forms: Creo 4, Intéllego 9, Animál 7, Córporem 6, Imágonem 2

Spells Known: Gossip of the Eels (InAn 20) +17, The Counted Ribs (InCo 10) +16
`

export const SERJEANT = `Serjeant Hugh
Characteristics: Int 0, Per 0, Pre 0, Com 0, Str +2, Sta +1, Dex +2, Qik +1
Size: 0
Age: 30 (30)
Reputations: Cheat at dice 2 (the turb), Ogre slayer +1
Combat:
Mace & Round Shield: Init +1, Attack +9, Defense
+7, Damage +10
Mace (mounted): Init +1, Atk +12, Def +10, Dam +10
Dodging: Init 0, Attack n/a, Defense +3, Damage n/a
Soak: +5 (partial metal scale armor)
Fatigue Levels: OK, 0, –1, –3, –5, Unconscious
Wound Penalties: –1 (1–5), –3 (6–10), –5 (11–15), Incapacitated (16–20)
Abilities: Single Weapon 4 (axe), Brawl 1 (kicks)
Equipment: A mace with a dented head, round shield, loaded dice ×3, tent (not carried)
Encumbrance: 1 (3)
`

export const HERON = `The Heron of the Weir
Faerie Might: 10
Characteristics: Int +1, Per +3, Pre 0, Com 0, Str -3, Sta 0, Dex +1, Qik +2
Size: -2
Powers:
Still Water, 2 points, Init –3, Aquam: The pool lies flat until dawn.
Unseen, 0 points, Init n/a, Imaginem
It is taken for a post.
Vis: 2 pawns of Aquam in the bill.
`
