import { definePolicy } from '../../shared/index.js'

export const profileDetails = definePolicy({
  title: "Changing a guest's name, email address or card",
  rules: (draw) => ({ locked: draw.oneOf<[string | null, string, string]>(null, 'email address', 'card') }),
  text: ({ locked }, write) => [
    'Change these only when the guest asks, and enter them exactly as the guest writes them. There is no fee.',
    write.list(
      "A new name goes in the profile's [full_name]. The helpdesk user keeps the old one.",
      locked !== 'email address' &&
        "A new email address goes in the profile's [email]. The helpdesk user keeps the old one.",
      locked !== 'card' && 'A new card is a token, which goes to [payment_api_update_payment_method].',
      locked && `{Never change|We no longer change} the ${locked} for a guest: they do that in their own account.`,
    ),
  ],
})
