import type { MatchSetup } from '../../../lan/kind/match-kind'
import type { ValueOf } from '../../../lan/wire/bytes'
import type { WumpiCourse } from '../record'
import type { WumpiAction, WumpiNews, WumpiView } from '../view'
import type { CODECS, Ending, Progress } from './wire'

export interface WumpiTypes {
  terms: WumpiView['terms']
  action: WumpiAction
  progress: Progress
  message: ValueOf<typeof CODECS.message>
  entry: Ending
  view: WumpiView
  news: WumpiNews
  record: WumpiCourse
}

export type Setup = MatchSetup<WumpiTypes>
