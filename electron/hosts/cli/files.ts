import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { Source } from '#shared/contract/imports'
import type { Download } from '#shared/contract/spec'
import { Refusal } from '#shared/refusal'
import { codeOf } from '../failure'

const SOURCE_LIMIT_MB = 256

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EBUSY: 'another program has it open',
}

const attempt = <T>(what: string, work: () => T): T => {
  try {
    return work()
  } catch (cause) {
    const reason = REASONS[codeOf(cause)]
    throw reason ? new Refusal(`Cannot ${what}: ${reason}.`, { cause }) : cause
  }
}

export const readSource = (path: string): Source =>
  attempt(`read ${path}`, () => {
    if (statSync(path).size > SOURCE_LIMIT_MB * 2 ** 20)
      throw new Refusal(`Cannot read ${path}: it is larger than ${SOURCE_LIMIT_MB} MB.`)
    return { name: basename(path), base64: readFileSync(path, 'base64') }
  })

/** Replaces what is there, unless that is a saga: this one under any name, or another by its ending. */
export const writeDownload = (path: string, { base64 }: Download, sagaPath: string): void =>
  attempt(`write ${path}`, () => {
    const there = statSync(path, { bigint: true, throwIfNoEntry: false })
    const saga = statSync(sagaPath, { bigint: true })
    if (there && (/\.saga$/i.test(path) || (there.dev === saga.dev && there.ino === saga.ino)))
      throw new Refusal(`Cannot write ${path}: it is a saga file. Choose another name.`)
    writeFileSync(path, base64, 'base64')
  })
