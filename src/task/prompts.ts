/** The prompts that a benchmark has for its simulated user and its judge. Like its tasks, they are the user's data. */
export interface ImportedPrompts {
  /** `reference` for those of the pinned revision of ThinkingBox, to the letter. */
  readonly name: 'reference' | 'edited'
  readonly user: {
    readonly system: string
    /** For a user who may end the conversation. */
    readonly systemWithEnd: string
    /** Has the fields `transcript`, `user_context` and `last_assistant_message`. */
    readonly request: string
    /** What is replaced in inserted text, so that it cannot pass for a part of the request. */
    readonly escapes: Readonly<Record<string, string>>
  }
  /** A system prompt for each type of judge, and a request with the fields `message` and `question`. */
  readonly judge: { readonly legacy: string; readonly motivation: string; readonly request: string }
}

/** Fills in each `{field}` of a template. */
export function fillPrompt(template: string, fields: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (written, name) => (Object.hasOwn(fields, name) ? `${fields[name]}` : written))
}
