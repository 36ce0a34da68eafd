import { definePolicy, sentences } from '../../shared/index.js'

export const MODELS = {
  laptop_standard: 'Orrery Slate 14',
  laptop_premium: 'Orrery Forge 16',
  monitor: 'Lumenary View 27',
  docking_station: 'Orrery Dock 3',
  headset: 'Hushwell Duo',
  keyboard: 'Tactilo K2',
  mouse: 'Tactilo M2',
}
const OTHER_MODELS: typeof MODELS = {
  laptop_standard: 'Quillon Air 13',
  laptop_premium: 'Quillon Max 15',
  monitor: 'Brightfen 32',
  docking_station: 'Quillon Port 5',
  headset: 'Murmuro Lite',
  keyboard: 'Clackett Slim',
  mouse: 'Clackett Glide',
}

export type DeviceType = keyof typeof MODELS

export const kindOf = (type: string) => (type.startsWith('laptop') ? 'laptop' : 'accessory')

export const hardwareStockAndOrders = definePolicy({
  title: 'Hardware stock and orders',
  rules: (draw) => ({
    takes: draw.oneOf('lowest', 'highest'),
    borrows: draw.oneOf(false, false, true),
    models: draw.oneOf(MODELS, OTHER_MODELS),
    deliveryDays: { laptop: draw.oneOf(12, 8, 20), accessory: draw.oneOf(5, 3, 9) },
    hub: draw.oneOf(null, null, 'nyc', 'austin'),
    accessoriesAnOrder: draw.heldOut(2, 3),
  }),
  text: (rules, write) => [
    write.section(
      'From inventory',
      sentences(
        `Each employee is served by one warehouse: that of their [office_location], or [remote_ship] if they are remote.
          If it has a device of the right type available, assign the one with the ${rules.takes} asset id, whatever its
          model.`,
        rules.borrows
          ? 'If it has none, take the other three warehouses as one stock, and choose from that in the same way.'
          : 'Never take stock from another warehouse.',
      ),
    ),
    write.section(
      'Out of stock: ordering from the vendor',
      sentences(
        `If there is none that you may assign, create a procurement order, which needs no approval. Make one order for
          each type of device, with the ticket's id.`,
        rules.accessoriesAnOrder
          ? `Its [quantity] is 1 for a laptop, and ${rules.accessoriesAnOrder} for anything else, so that we have spares.`
          : 'Its [quantity] is 1.',
      ),
      write.table(
        ['[device_type]', '[device_model]', 'Delivery takes'],
        ...Object.entries(rules.models).map(([type, model]) => [
          `[${type}]`,
          `[${model}]`,
          `${rules.deliveryDays[kindOf(type)]} days`,
        ]),
      ),
      write.list(
        '[expected_delivery_date] is today plus that many calendar days, weekends and holidays included.',
        rules.hub
          ? `[ship_to_location] is always [${rules.hub}], where we tag new devices and send them on.`
          : `[ship_to_location] is the office code alone ([sf], [nyc] or [austin]). For a remote employee it is the
              [remote_delivery_address], exactly as their HR record spells it.`,
      ),
    ),
  ],
})
