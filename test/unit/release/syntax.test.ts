import { describe, expect, it } from 'vitest'
import { WholeFloat } from '../../../src/domain/index.js'
import { schemaOf } from '../../../src/release/pydantic.js'
import { PythonModule } from '../../../src/release/python-module.js'
import { bareString, parsePython, statements } from '../../../src/release/python-syntax.js'
import { parseJson, parseYaml } from '../../../src/release/values.js'

describe('YAML, as PyYAML reads it', () => {
  it.each([
    ['[yes, No, ON, off, y, n, ~, Null, nULL]', [true, false, true, false, 'y', 'n', null, null, 'nULL']],
    ['[010, 09, 0x1F, 0b11, 1_000, -0, +7, 0o7]', [8, '09', 31, 3, 1000, 0, 7, '0o7']],
    ['- 1:30\n- 09:30\n- 1:30.5', [90, '09:30', 90.5]],
    ['[1e3, 1.5e3, 1.5e-1, .5, -.5, 300.00]', ['1e3', '1.5e3', 0.15, 0.5, '-.5', new WholeFloat(300)]],
    ['day: 2025-10-01', { day: '2025-10-01' }],
    ['a: 1\na: 2\nb:', { a: 2, b: null }],
    [
      '- &row {a: 1, b: 2}\n- {<<: *row, b: 3}',
      [
        { a: 1, b: 2 },
        { a: 1, b: 3 },
      ],
    ],
    ["a:\n  b: \"one\ntwo\n\nthree\"\n  c: 'it''s\nso'", { a: { b: 'one two\nthree', c: "it's so" } }],
  ])('%j', (text, value) => {
    expect(parseYaml(text)).toStrictEqual(value)
  })

  it.each(['a: "open', 'a: !!python/object:os.system {}', 'a: .inf', 'a: 12345678901234567890', 'a: *nowhere'])(
    'refuses %j',
    (text) => {
      expect(() => parseYaml(text)).toThrow('invalid YAML')
    },
  )
})

describe('JSON, as Python reads it', () => {
  it('tells 300.0 from 300, and leaves numbers in text alone', () => {
    expect(parseJson('[300.0, 300, 2.5, "a \\"1.0"]')).toStrictEqual([new WholeFloat(300), 300, 2.5, 'a "1.0'])
  })
})

it.each([parseYaml, parseJson])('takes __proto__ for an ordinary key', (parse) => {
  const value = parse('{"__proto__": {"admin": true}}')
  expect(Object.entries(value)).toEqual([['__proto__', { admin: true }]])
  expect(value.admin).toBeUndefined()
})

describe('Python strings', () => {
  it.each([
    [String.raw`"a\tb\x41\101\u00e9\U0001F600\\n\d"`, 'a\tbAAé😀\\n\\d'],
    [String.raw`r"a\n" '\'b'`, "a\\n'b"],
    ['"""one \\\ntwo "2" """', 'one two "2" '],
    ['f"{secret}"', undefined],
    ['b"bytes"', undefined],
  ])('%s', (source, value) => {
    expect(bareString(statements(parsePython(`${source}\n`))[0])).toBe(value)
  })
})

describe('pydantic schemas', () => {
  const schemaOfModel = (source) =>
    schemaOf(new PythonModule('model.py', parsePython(`${source}Subject = Model\n`)).lookUp('Subject').code)
  const [text, nothing] = [{ type: 'string' }, { type: 'null' }]

  it.each([
    ['Optional[List[str]]', { anyOf: [{ items: text, type: 'array' }, nothing] }],
    ['typing.Union[None, int, str]', { anyOf: [{ type: 'integer' }, text, nothing] }],
    ['Dict[str, Any]', { additionalProperties: true, type: 'object' }],
    ['Literal["a", "b"]', { enum: ['a', 'b'], type: 'string' }],
    ['Annotated[float, Field(gt=-1.5)]', { exclusiveMinimum: -1.5, type: 'number' }],
    ['datetime', { format: 'date-time', type: 'string' }],
    ['Decimal', text],
  ])('%s', (annotation, schema) => {
    const { properties } = schemaOfModel(`class Model(BaseModel):\n    due_on: ${annotation}\n`)
    expect(properties).toEqual({ due_on: { ...schema, title: 'Due On' } })
  })

  it('puts inherited fields first, and leaves class variables out', () => {
    const base = 'class Base(BaseModel):\n    a: str\n    kind: ClassVar[str] = "x"\n'
    const schema = schemaOfModel(`${base}class Model(Base):\n    b: list = Field(default_factory=list)\n`)
    expect([Object.keys(schema.properties), schema.required]).toEqual([['a', 'b'], ['a']])
  })

  it.each(['a: EmailStr', 'a: str = Field(json_schema_extra={})', 'model_config = ConfigDict(alias_generator=f)'])(
    'does not guess at %s',
    (line) => {
      expect(() => schemaOfModel(`class Model(BaseModel):\n    ${line}\n`)).toThrow(
        /EmailStr|json_schema_extra|alias_generator/,
      )
    },
  )
})
