export const DEFAULT_IMAGE = 'typesense/typesense:30.1'
export const DEFAULT_CONTAINER_MIB = 4096
/** Long enough for a Typesense that is back within a minute. */
export const DEFAULT_OUTAGE_SECONDS = 75

export interface Log {
  info(message: string): void
  warn(message: string): void
}

/** Where Typesense is: at a URL, or else in containers that are started for this process. */
export interface TypesenseOptions {
  readonly typesenseUrl?: string
  /** The admin key of the server at that URL. Default: `TYPESENSE_API_KEY`. */
  readonly typesenseApiKey?: string
  readonly containers?: number
  readonly typesenseImage?: string
  /** Each container's limit, in MiB. */
  readonly containerMemory?: number
  /** How long requests wait for a Typesense that is away. */
  readonly outageSeconds?: number
  /** Where the containers' addresses are noted. Default: `THINKINGBOX_HOME`. */
  readonly home?: string
  readonly log?: Log
}

export const asksForContainers = ({ containers, typesenseImage, containerMemory }: TypesenseOptions): boolean =>
  Boolean(containers || typesenseImage || containerMemory)
