import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Loaded } from './hooks.js'

export function Problem({ error, retry }: { error?: Error } & Partial<Pick<Loaded<unknown>, 'retry'>>) {
  if (!error) return null
  return (
    <p class="problem row" role="alert">
      {error.message}
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </p>
  )
}

interface SelectProps {
  label: string
  value?: string
  /** Values with their captions. */
  options: readonly (readonly [string, string])[]
  onChange(value: string): void
}

export function Select({ label, value = '', options, onChange }: SelectProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([option, caption]) => (
          <option key={option} value={option}>
            {caption}
          </option>
        ))}
      </select>
    </label>
  )
}

export const choices = (any: string, values: Iterable<string>): SelectProps['options'] => [
  ['', any],
  ...[...new Set(values)].map((value) => [value, value] as const),
]

export function Search({ label, value = '', onChange }: Omit<SelectProps, 'options'>) {
  return (
    <label class="field wide">
      <span>{label}</span>
      <input type="search" value={value} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </label>
  )
}

export function hasWords(text: string, search = ''): boolean {
  const lower = text.toLowerCase()
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word))
}

interface DialogProps {
  label: string
  class?: string
  onClose(): void
  onKeyDown?(event: KeyboardEvent): void
  children: ComponentChildren
}

/** Modal while it is on the page. It takes the focus itself and is what scrolls, so keys and swipes move it. */
export function Dialog({ label, onClose, children, ...more }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    if (!dialog?.querySelector('[autofocus]')) dialog?.focus()
    return () => dialog?.close()
  }, [])
  const cancel = (event: Event) => {
    event.preventDefault()
    onClose()
  }
  return (
    <dialog ref={ref} aria-label={label} tabIndex={-1} onCancel={cancel} {...more}>
      {children}
    </dialog>
  )
}
