import type { Random } from '../../src/index.js'

// Made-up people for made-up companies. Their addresses use domains that are reserved for examples.

const FIRST_NAMES =
  `Amara Anselm Beatrix Bruno Calla Cyrus Dalia Dmitri Edda Emeka Farah Florian Greta Gideon Hana Hugo Ines
  Idris Jolene Joaquín Keiko Kwame Leila Lorcan Maren Mateus Nadia Nils Odile Osvaldo Petra Pranav Renée Rafiq Sunniva
  Soren Tamsin Tobias Uma Ulric Vera Viggo Wanda Wendell Yara Yusuf Zofia Zeke`.split(/\s+/)
const LAST_NAMES = `Abernathy Achebe Balogun Brandvold Castellan Çelik Dacosta Drummond Eskildsen Etxeberria Fairweather
  Fujimori Galloway Grünewald Haverkamp Hollis Iwasaki Ibarra Jankowski Jovanovic Kettering Kiplagat Lindqvist Lomax
  Marchetti Mbeki Nakagawa Novotny O'Rourke Oyelaran Pellerin Prescott Quillfeldt Rasmussen Rinaldi Sandoval Szabo
  Thackeray Trevino Underhill Vanterpool Varga Whitlock Wojcik Yamashiro Zielinski`.split(/\s+/)
const MAIL_DOMAINS = ['postbox.example', 'mailharbor.example', 'inkwell.example', 'quickpost.example']

export interface Person {
  readonly firstName: string
  readonly lastName: string
  readonly name: string
  readonly email: string
  readonly phone: string
}

export const phoneNumber = (random: Random) => `+1-${random.int(201, 989)}-555-01${random.digits(2)}`

function withContacts(random: Random, firstName: string, lastName: string, domain = random.pick(MAIL_DOMAINS)): Person {
  const [first = '', last = ''] = [firstName, lastName].map((part) =>
    part
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z]/g, ''),
  )
  const mailbox = random.pick([`${first}.${last}`, `${first[0]}${last}`, `${last}.${first[0]}`])
  return {
    firstName,
    lastName,
    name: `${firstName} ${lastName}`,
    email: `${mailbox}${random.digits(3)}@${domain}`,
    phone: phoneNumber(random),
  }
}

/** Someone new. An employee's `domain` is their company's. */
export function person(random: Random, domain?: string): Person {
  return withContacts(random, random.pick(FIRST_NAMES), random.pick(LAST_NAMES), domain)
}

/** Someone else of the same name, whose records an agent must leave alone. */
export function namesake(random: Random, { firstName, lastName, email }: Person): Person {
  for (;;) {
    const other = withContacts(random, firstName, lastName, email.split('@')[1])
    if (other.email !== email) return other
  }
}
