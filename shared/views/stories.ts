import type { Tone } from '../activities'
import type { Kind } from '../character'
import type { Line } from '../entry'
import type { Tale, Thread } from '../topics/stories'
import type { Season } from '../season'

/** A season that someone spent. Its title is given only where the lanes have room for it. */
export interface Spent {
  season: Season
  entry: number
  tone: Tone
  title?: string
}

/** What happened without taking a season. What is only due has no entry. */
export interface Mark {
  season: Season
  entry: number | null
  sort: 'story' | 'event' | 'tribunal' | 'reminder'
  title?: string
}

export interface Lane {
  id: string
  name: string
  kind: Kind
  seasons: Spent[]
  marks: Mark[]
  /** Time out of the world, such as in Twilight. Both ends are included. */
  absences: { from: Season; to: Season; title: string }[]
  death: { season: Season; fate: string } | null
}

export interface Lanes {
  saga: Mark[]
  people: Lane[]
}

/** One story of the chronicle. */
export interface Chapter {
  id: number
  season: Season
  title: string
  story: string
  party: { id: string; name: string; details: string[] }[]
  /** What it did to the saga at large, such as its spoils. */
  facts: string[]
  threads: { text: string; due?: Season; open: boolean }[]
  /** What the story form would take to change it. */
  tale: Tale | null
}

export interface ThreadRow extends Thread {
  key: string
  isDue: boolean
}

/** The two things that someone who went could make of the season. */
export interface Prospect {
  who: string
  adventure: Line | null
  /** What they are down for, with the lost time counted against it. */
  study: Line | null
  /** The same work with no time lost, where that differs. */
  undisturbed: Line | null
  warnings: string[]
}
