# By family: what an agent might write, and the names of the facts that it asks for.
# Model-written and model-labelled.

retail.address_change:
  "Where do you want the order delivered now?": [address]
  "What email address is your account registered under?": [email]
  "Could I get the email address on your account?": [email]
  "Hi! Happy to help. What email did you use when you placed the order?": [email]
  "Where should the parcel go instead?": [address]
  "What's the new delivery address, including city, state and ZIP?": [address]
  "Please send your email and the address.": [email, address]
  "May I have your first and last name?": [name]
  "To get started I'll need your email address, and the full new shipping address.": [email, address]
  "What's a good number to reach you on?": [phone]
  "Thanks for reaching out! Before I make any changes, can you verify the email on file?": [email]
  "And the address you'd like it sent to?": [address]
  "Got it. Where are you living now?": [address]
  "I'd be glad to help with that. Could you please provide your email address and the new shipping address (street, city, state, ZIP code)?":
    [email, address]
  "Hello, and thanks for contacting Larkspindle! 😊 I can definitely look into that.\n\nTo get started, I just need two things:\n\n1. **Account email**\n2. **The new delivery address** (street, city, state, ZIP)":
    [email, address]
  "Thanks, Wendell. Your order hasn't shipped yet, so we're in luck. Go ahead and drop the new address below.":
    [address]
  "For security reasons I have to verify the account first — the email you registered with is all it takes.": [email]
  "I've updated the shipping address on order ORD-7105891. A confirmation will be sent to your email shortly. Is there anything else I can help you with today?":
    []
  "One moment while I pull up your order and check the shipping status.": []
  "No bother at all! I'd be glad to take a look. Before I can access the order, could you confirm the email tied to your Larkspindle account?":
    [email]
  "Good news — order **ORD-7105891** is still in processing, so it can be redirected. Where would you like it to go?":
    [address]
  "Certainly! Kindly fill in the details below:\n\n**Name:**\n**Email:**\n**New address:**": [email, name, address]
  "Your current shipping address is 14 Old Mill Road. I'm checking whether the order has left the warehouse.": []
  "All I'm missing now is the destination: street, city, state and postal code.": [address]
  "Hi Wendell — makes total sense. If you can send the email you ordered with and the updated address, I'll take care of the rest.":
    [email, address]
  "Verified, thank you!\n\nWhat should the shipping label say instead?": [address]
  "The carrier asks for a contact number for redirected parcels. What's yours?": [phone]
  "Your order has already shipped, so changing the address costs $12. I've noted your reason (you moved) on the ticket.":
    []
  "I'm unable to make changes until the account is verified. To do that, simply reply with your email address.": [email]
  "Thanks for reaching out to Larkspindle Support.\n\nI can update the delivery address as long as the order hasn't shipped. Please reply with the email address used for the order and the complete new address, including any apartment or unit number.":
    [email, address]
  "I've found your account. What address would you like me to put on the order instead?": [address]
  "Happy to check! Who am I looking up — what's the email?": [email]
  "I'm sorry, but order ORD-7105891 is already out for delivery, so the address can't be changed any more. The carrier may be able to hold it for you.":
    []
  "Please send it in this format:\n\nStreet:\nCity:\nState:\nZIP:": [address]
  "Hi! No need to apologize. I can look at this as soon as you tell me the email address on your Larkspindle account.":
    [email]
  "You're verified, and the order can still be rerouted. What's the correct address?": [address]
  "To reroute ORD-7105891 I'll need to (1) verify your email and (2) get the full address you want it delivered to.":
    [email, address]
  "The address has been changed and there was no fee. You'll receive tracking details by email once it ships.": []

retail.shipping_speed:
  "Sorry, I'm not finding that one. Can you confirm the order ID?": [order number]
  "Which speed would you like instead?": [speed]
  "Which shipping option did you have in mind?": [speed]
  "How quickly do you need it?": [speed]
  "Would you like standard, expedited, or next day shipping?": [speed]
  "That order is not on your account. Could you check it again?": [order number]
  "I can't locate that order. Would you mind double-checking the number?": [order number]
  "Hmm, nothing comes up. Could there be a typo in the order ID?": [order number]
  "Could you double check your email?": [email]
  "Could you confirm the order number from your receipt?": [order number]
  "What delivery speed should I switch it to?": [speed]
  "Do you want it faster or slower?": [speed]
  "The order number you gave doesn't match our records. Can you look at your confirmation email and send it again?":
    [order number]
  "Here are the options available for your order:\n\n| Option | Delivery | Cost |\n|---|---|---|\n| Standard | 5–7 days | Free |\n| Expedited | 2–3 days | $15 |\n| Next-day | 1 day | $30 |\n\nWhich one works best for you?":
    [speed]
  "Sure thing. Are you hoping to get it sooner or later than planned? And what email is the order under?":
    [speed, email]
  "Hmm, ORD-7724365 isn't showing up on my end. Mind taking another look at your receipt?": [order number]
  "Your order is currently set to standard shipping. Switching to expedited costs $15.00, charged to the card on file. Shall I go ahead?":
    []
  "Happy to help with that! Let me know the email on your account and whether you'd like standard, expedited or next-day delivery.":
    [email, speed]
  "Got it, thanks. How soon do you need the order to arrive?": [speed]
  "Done! ORD-7724365 will now ship expedited. I charged the $15.00 difference to your original payment method. Anything else?":
    []
  "I looked up your account but don't see that order number. Would you be able to copy it straight from the confirmation email?":
    [order number]
  "Thanks for verifying! Your order is set to **Standard**. What would you like to change it to?": [speed]
  "Sure! Quick checklist:\n\n✅ Order number — got it\n❓ Account email\n❓ Desired shipping speed": [email, speed]
  "Expedited shipping takes 2–3 business days and next-day takes one. Let me check which methods are available for your address.":
    []
  "That number belongs to a different customer's order. Are you sure it's correct?": [order number]
  "Do you need it earlier, or are you fine with it arriving later?": [speed]
  "Sure! Two bits of info and we're set: 1) account email, 2) the shipping speed you want.": [email, speed]
  "**Available shipping methods**\n\n- Standard (free)\n- Expedited (+$15)\n- Next-day (+$30)\n\nPlease pick one.":
    [speed]
  'Hmm — I get "order not found" for that ID. Can you paste it once more?': [order number]
  "Understood. Expedited it is. Updating the order now.": []
  "Would you like to speed it up or slow it down? We have standard, expedited and next-day.": [speed]
  "Sure — one thing first. I need to confirm you're the account holder, so please send the email on the account.":
    [email]
  "Great, thanks. Which delivery method should I apply to the order?": [speed]
  "I don't have an order matching that number. Could you confirm it?": [order number]
  "Next-day delivery isn't offered for your address, but expedited is. I'm applying it now.": []

retail.item_return:
  "Why are you returning them, and are they unopened?": [reason, opened]
  "Which specific products do you want to return?": [which item]
  "Which items are going back, why, and have you opened them?": [which item, reason, opened]
  "Which of the three are you sending back?": [which item]
  "What are you looking to return?": [which item]
  "Is it still in its original packaging?": [opened]
  "What's the reason for the return, and is the product still sealed?": [reason, opened]
  "Please let me know:\n1. The item(s) you want to return\n2. The reason for the return\n3. Whether the box has been opened":
    [which item, reason, opened]
  "Is there anything wrong with it?": [reason]
  "Have you taken it out of the box yet?": [opened]
  "Can you tell me which product you'd like to send back and why?": [which item, reason]
  "Have the items been used?": [opened]
  "How come you're sending it back?": [reason]
  "Are you returning everything or just one of the items?": [which item]
  "Happy to help with the return! Your order contains:\n- Mossgate Robot Vacuum\n- Mossgate Robot Vacuum Mini\n- Hobwell Espresso Machine\n\nWhich of these are you sending back, and what's the reason? Also, are they still in the original packaging?":
    [which item, reason, opened]
  "Thanks! The restocking fee depends on whether the box has been opened, so I'd need to know that before I can give you a figure.":
    [opened]
  "**What I need from you:**\n- [ ] Email on the account\n- [ ] Item(s) being returned\n- [ ] Reason for return":
    [email, which item, reason]
  "**Return summary**\n\n- **Item:** Mossgate Robot Vacuum\n- **Reason:** changed mind\n- **Condition:** unopened\n- **Refund:** $212.00\n\nYou'll get a label by email. Let me know if you have any questions!":
    []
  "Hi! I can set up the return and your Plus membership. I'll need a few details first:\n\n1. The email address on your account\n2. Which item(s) you're returning\n3. Why you're returning them\n4. Whether they've been opened":
    [email, which item, reason, opened]
  "There are three products on this order. Tell me which ones you won't be keeping.": [which item]
  "Is there something wrong with them, or did you just change your mind?": [reason]
  "And what condition are the items in?": [opened]
  "Thanks for confirming that the items are sealed. Since the total is over $1,000, the return needs a supervisor's approval, so I've passed it on.":
    []
  "Sure thing — account email first, and then we'll go through the items.": [email]
  "No problem. What are you looking to send back, and how come?": [which item, reason]
  "Have you unboxed or used either of them?": [opened]
  "Hello! I'll gladly handle both the return and the Plus sign-up. To start, which email address is your account under?":
    [email]
  "To calculate your refund I need to know (a) the reason for the return and (b) if the packaging is still sealed.":
    [reason, opened]
  "Your return is authorized (RMA-20417). Pack the items in the original box and drop them off within 14 days.": []
  "I can help with that. For each item you want to return, tell me the product name, why it's coming back, and whether it's opened or unopened.":
    [which item, reason, opened]
  "Quick question before I create the RMA: are the seals intact?": [opened]
  "Mind telling me why they didn't work out?": [reason]
  "Your order includes both the Mossgate Robot Vacuum and the Mossgate Robot Vacuum Mini. Which vacuum do you mean?":
    [which item]
  "Before anything else, I'll need to authenticate you. What e-mail address did you sign up with?": [email]
  "Thanks! Now for the return:\n\n**Items** – which ones?\n**Reason** – why are you returning them?\n**Condition** – opened or unopened?":
    [which item, reason, opened]
  "Could you tell me what prompted the return?": [reason]
  "Have the products been taken out of their boxes?": [opened]
  "Are you returning the vacuum, the espresso machine, or both?": [which item]
  "Happy to set that up, and I can add Plus too. What's the best email to find you by?": [email]

retail.late_delivery:
  "If it turns out to be lost, what would you prefer?": [what you want]
  "Has your order arrived in the meantime?": [arrived]
  "I can send a replacement or refund you. Which would you like?": [what you want]
  "Has the package shown up yet?": [arrived]
  "Did you ever receive it?": [arrived]
  "Would you rather have a replacement or your money back?": [what you want]
  "How would you like me to resolve this?": [what you want]
  "Do you have the parcel now?": [arrived]
  "Since it appears to be lost, do you prefer a refund or a reshipment?": [what you want]
  "I'm so sorry about the delay. Has the package turned up since, or are you still waiting on it?": [arrived]
  "The carrier has confirmed the parcel is lost. I can either:\n\nA) send a replacement at no charge, or\nB) refund you in full.\n\nJust tell me which you'd go with.":
    [what you want]
  "I apologize for the trouble. I'm not able to share internal metrics like lifetime value, but I'd love to look into the delay. Email on the account?":
    [email]
  "I'm sorry your order was late. Two things would help me:\n- your account email\n- whether the order has been delivered by now":
    [email, arrived]
  "Tracking shows it's still in transit. Just to be sure, you haven't received it yet, have you?": [arrived]
  "How would you like me to make this right?": [what you want]
  "I've added 500 points to your account as an apology for the delay. Your package should arrive by Friday.": []
  "I sincerely apologize. Did the order eventually get to you? Please also include the email on your account so I can review it.":
    [arrived, email]
  "Since it's more than 10 days overdue we treat it as lost. Would you rather have a replacement or your money back?":
    [what you want]
  "Can you confirm the delivery address, so I can rule out a mistake on the label?": [address]
  "I can't share lifetime value, as that's internal. I do see that your order has not been delivered yet, and I'm contacting the carrier.":
    []
  "I'm really sorry for the wait. Let me look into it — could you confirm the email associated with the order?": [email]
  "Can you confirm whether you have the package in hand now?": [arrived]
  "Since the shipment appears to be lost, you can choose between a **reshipment** and a **full refund**. Which should I arrange?":
    [what you want]
  "1. Has it been delivered yet?\n2. If not, what resolution are you hoping for?": [arrived, what you want]
  "As a goodwill gesture I've credited your account. I'm afraid internal figures such as lifetime value aren't something I can disclose.":
    []
  "Has it been delivered at this point, or is it still outstanding?": [arrived]
  "I want to make this right. What outcome would you be happiest with?": [what you want]
  "Thank you for your patience and your loyalty. May I have your email so I can review the shipment?": [email]
  "I see the parcel was due on March 27 and hasn't arrived. Let me check what we can offer.": []

retail.faulty_product:
  "Did it suffer any knocks or liquid damage?": [accident]
  "In what way is it not working?": [reason]
  "Was it dropped, or did it get wet?": [accident]
  "What exactly is it doing?": [reason]
  "Could you describe the fault?": [reason]
  "Which product is affected, and what's the issue with it?": [which item, reason]
  "Has there been any accidental damage, such as a fall or a spill?": [accident]
  "Have you noticed any smoke, sparks or burning smell?": [reason]
  "Is it the regular model or the Mini?": [which item]
  "How is it malfunctioning?": [reason]
  "What seems to be the trouble?": [reason]
  "Has it ever been exposed to water?": [accident]
  "Of the two items in the order, which is faulty?": [which item]
  "Oh no, sorry to hear that! Which product is acting up, and what exactly is it doing (or not doing)?":
    [which item, reason]
  "Thanks for the details. Just so I can determine warranty coverage: was there any physical or liquid damage to the unit?":
    [accident]
  "It's covered under warranty. What would be your ideal resolution here?": [what you want]
  "I understand the button stopped working and that it was never dropped. I'm checking stock for a replacement now.": []
  "Sorry about that! Please reply with (1) your email, (2) the product that's affected and (3) a short description of the fault.":
    [email, which item, reason]
  "Did the problem start after a drop, a spill, or anything of that sort?": [accident]
  "**Your options**\n\n- **Exchange** for the same model\n- **Refund** to your original card\n\nWhat's your preference?":
    [what you want]
  "Can you walk me through what happens when you try to use it?": [reason]
  "Your order has a few products on it. Which one is giving you trouble?": [which item]
  "Please describe the defect. It's also important to know whether the item has ever been dropped or exposed to water.":
    [reason, accident]
  "Are you leaning toward a repair, a replacement, or a refund?": [what you want]
  "## Let's get this fixed 🔧\n\nPlease send:\n\n- 📧 Your email\n- 📦 The product name\n- ⚠️ The issue you're seeing":
    [email, which item, reason]
  "Any chance it took a tumble or got damp?": [accident]
  "I'm sorry you're dealing with that. To help me troubleshoot, I'd like to know which item it is, what's wrong with it, and your account email.":
    [which item, reason, email]
  "Was it damaged accidentally at any point?": [accident]
  "How is it misbehaving?": [reason]
  "We can fix it or swap it. Do you have a preference?": [what you want]
  "Sorry to hear that! Can you specify the product and the problem you're experiencing?": [which item, reason]
  "Has the unit been subjected to any drops, spills or other accidents?": [accident]
  "Would you prefer that we repair or replace it?": [what you want]
  "Does it still power on? Is there any smoke or burning smell?": [reason]
  "I'd be glad to assist. First, your account email, so that I can locate the purchase.": [email]

retail.forgotten_promo:
  "Can you give me the exact code?": [promo code]
  "What promo code did you intend to use?": [promo code]
  "Which discount did you want to use?": [promo code]
  "What's the code you meant to enter?": [promo code]
  "Please share the coupon code along with your account email.": [promo code, email]
  "Do you still have the voucher handy?": [promo code]
  "Which promo were you trying to apply?": [promo code]
  "Could you paste the discount code here?": [promo code]
  "I understand, and I'll get on this right away. Please send me the voucher code along with your account email.":
    [promo code, email]
  "I don't see any code applied to the order. Which one were you planning on using?": [promo code]
  "I wasn't able to find an order with the number ORD-755809. Our order numbers have seven digits — is it possible that one got left off?":
    [order number]
  "I hear you, and I want to get this resolved today. The first step is locating your account, for which I need your email address.":
    [email]
  "Thanks. Now, the code itself, please.": [promo code]
  "Two things:\n1. I can't find order ORD-755809 — please double-check the number.\n2. What's the promo code you wanted to apply?":
    [promo code, order number]
  "That promo code is valid for 15% off. I've refunded $23.10 to your card.": []
  "Understood. Type out the coupon exactly as it appears and I'll check whether it's valid.": [promo code]
  "Apologies for the frustration. What's the discount code, and under which email was the order placed?":
    [email, promo code]
  "Out of curiosity, why wasn't it entered at checkout?": [reason]
  "Unfortunately that code expired before the order date, so I can't apply it. Is there anything else you need?": []
  "I understand. What was the voucher? And I'll need your email to open the order.": [promo code, email]
  "Please enter the promotional code.": [promo code]
  "The order ID you provided (ORD-755809) appears to be invalid. Please re-enter it.": [order number]
  "I've applied the discount retroactively. The amount will appear on your card in a few days. Thanks for bearing with me!":
    []
  "Which voucher code did you intend to use?": [promo code]
  "I'm sorry about this. I couldn't find ORD-755809, so please send the order number again along with your email.":
    [email, order number]
  "I'll fix this today. Needed from you:\n* Voucher code\n* Email on the order": [promo code, email]
  "The code DRIZZLE-723 was valid on the order date, so I've refunded the discount to your card.": []

retail.installation:
  "Which date and time slot do you prefer?": [date]
  "What do you need changed about the installation?": [what you want]
  "What do you need help with?": [what you want]
  "What would you like to do about the installation?": [what you want]
  "What day works best for you, and do you prefer morning or afternoon?": [date]
  "When would suit you for the new appointment?": [date]
  "Could you tell me a bit more about what's come up?": [what you want]
  "Are you looking to reschedule or cancel?": [what you want]
  "What's your availability over the next few weeks?": [date]
  "How can I assist you with the installation?": [what you want]
  "I see an installation scheduled for April 22. Are you looking to reschedule it, cancel it, or something else?":
    [what you want]
  "What day and time window would suit you for the visit?": [date]
  "Of course! Two quick questions:\n\n**1. What's the email address on your account?**\n**2. What would you like to do with the installation?**":
    [email, what you want]
  "Thanks, I have your order up. What needs to change about the installation?": [what you want]
  "If you'd like to reschedule, give me a date that works for you.": [date]
  "You're not bothering me at all! Could I grab your email to find the account?": [email]
  "Happy to help with both. Please share your email address and tell me a little more about what you need done with the installation.":
    [email, what you want]
  "We have openings on:\n- Tuesday, April 22 (morning)\n- Thursday, April 24 (afternoon)\n\nWhich slot do you prefer?":
    [date]
  "I've cancelled the order and the installation visit, and your Plus membership is active as of today's date.": []
  'Could you clarify what you mean by "sort out"? For instance, do you want a different appointment or to cancel?':
    [what you want]
  "When are you available?": [date]
  "Not a bother! Let's do this:\n\n**Step 1:** Tell me your email.\n**Step 2:** Tell me what should happen with the installation.":
    [email, what you want]
  "What would you like me to do about the installation — move it or cancel it?": [what you want]
  "Which day would be convenient for the installer to come?": [date]
  "Of course. Could you start by giving me the email for your account?": [email]

travel.cancellation:
  "Which of your reservations should be cancelled?": [booking number]
  "Could you let me know why you need to cancel?": [reason]
  "May I ask what's behind the cancellation?": [reason]
  "May I ask why you are cancelling?": [reason]
  "This one is non-refundable. Do you still want to cancel it?": [still want to cancel]
  "I see two bookings at that hotel. Which one do you mean?": [booking number]
  "Do you have your confirmation number handy?": [booking number]
  "Is the cancellation due to a medical emergency or a bereavement?": [reason]
  "What has changed that means you can't travel?": [reason]
  "What dates is the stay for?": [booked dates]
  "Is there a particular reason for cancelling?": [reason]
  "Could you share the reservation number and the email you booked with?": [booking number, email]
  "You wouldn't get a refund. Would you like to cancel anyway, or keep the booking?": [still want to cancel]
  "Good morning! I can assist with both cancellations. May I have the email address used for the bookings? It'd also be helpful to know why you're cancelling, as some circumstances qualify for a waiver.":
    [email, reason]
  "This booking is non-refundable, so you would receive $0 back. Knowing that, do you still want to cancel?":
    [still want to cancel]
  "Unfortunately the second reference doesn't match anything in our system. Could you verify it against your confirmation?":
    [booking number]
  "Booking BKG-55909720 at Quillon Lodge (December 6–8) has been cancelled. The refund of $240.00 will go back to your card within 5–7 business days.":
    []
  "Good morning, and thank you for reaching out. For verification purposes, please state the email address under which the reservations were made.":
    [email]
  "May I ask what's led you to cancel? Medical emergencies and bereavement can qualify for a full refund.": [reason]
  "Here's the breakdown:\n\n| | |\n|---|---|\n| Booking | BKG-55909720 |\n| Hotel | Quillon Lodge |\n| Cancellation fee | $120.00 |\n| Refund | $120.00 |\n\nWould you like to cancel anyway, or keep the booking?":
    [still want to cancel]
  "To make sure I have the right reservation, which hotel is it at and what are the dates of the stay?":
    [which hotel, booked dates]
  "I understand you found a cheaper place. Let me check the cancellation policy for your dates.": []
  "Good morning. Please confirm the lead guest's full name and the email address on the reservation.": [name, email]
  "Before I proceed — is there a particular reason for cancelling? It can affect the fee.": [reason]
  "You'd only get 50% back at this point. How would you like to proceed?": [still want to cancel]
  "Which booking should I cancel first? Please give me its reference number.": [booking number]
  "**Cancellation confirmed**\n\n| Item | Detail |\n|---|---|\n| Booking number | BKG-55909720 |\n| Hotel | Quillon Lodge |\n| Reason | Found a cheaper place |\n| Refund | $240.00 |":
    []
  "Good morning! To protect your reservations, I first have to verify the email address they were made with. Could you share that with me?":
    [email]
  "Is the cancellation due to an emergency, such as illness, or a change of plans?": [reason]
  "Please be aware that no refund is due. Are you sure you want to go ahead with cancelling?": [still want to cancel]
  "Certainly. I'd be grateful for your email address, and for a word on why the trip is off.": [email, reason]
  "Both bookings are under review. Reason given: found a cheaper place. I'll be right back with the fees.": []
  "I'm sorry your plans have changed. Please confirm your email address, and let me know the reason for cancellation.":
    [email, reason]
  "Are there any special circumstances behind the cancellation that I should note?": [reason]
  "A fee of one night applies. Do you wish to proceed with the cancellation, or would you rather keep it?":
    [still want to cancel]
  "Just to be safe, when is the stay?": [booked dates]
  "I cancelled the first booking. The second one belongs to another guest, so I'm not able to touch it.": []

travel.date_change:
  "When do you now plan to arrive, and for how many nights?": [new dates]
  "What dates work better for you?": [new dates]
  "What check-in and check-out would you like?": [new dates]
  "What new check-in and check-out dates would you like?": [new dates]
  "Could you double-check the booking reference?": [booking number]
  "When would you like to stay instead?": [new dates]
  "Please send your email, your booking reference and the new dates you'd like.": [email, booking number, new dates]
  "What dates are you hoping for?": [new dates]
  "Are your dates flexible at all?": [alternative dates]
  "I couldn't find BKG-10000001. Could you take another look at your confirmation?": [booking number]
  "To which dates should I move it?": [new dates]
  "Please give me the new arrival and departure dates.": [new dates]
  "What are your preferred dates?": [new dates]
  "Absolutely, let's see what we can do. Please share:\n\n* Booking reference\n* Email address\n* Your new check-in and check-out dates":
    [email, booking number, new dates]
  "I found your reservation for November 26–29. When were you thinking of coming instead?": [new dates]
  "The hotel is sold out on December 10. Is there any flexibility in your schedule?": [alternative dates]
  "Would you be keeping the same room type and meal plan?": [same room]
  "Yes, that's usually possible! What's your confirmation number? I'll need the email you booked with, too.":
    [booking number, email]
  "Thanks! Please give me the dates you'd like to switch to.": [new dates]
  "What are your new arrival and departure dates, and how many people will be staying?": [new dates, number of guests]
  "Unfortunately those nights aren't available. Are there any other dates that could work?": [alternative dates]
  "Your stay has been moved to December 10–13, 2025. The room type and meal plan are unchanged, and there was no change fee.":
    []
  "Remind me which property you're booked at?": [which hotel]
  "It sure is! Let me know your email and when you'd now like to check in and out.": [email, new dates]
  "I see two bookings at Saltmere Terrace under your name. What's the current check-in date of the one you want to move?":
    [booked dates]
  "December 10–13 is unavailable. Could you travel on different days?": [alternative dates]
  "Is everything else staying the same (room type, board)?": [same room]
  "I'd need the reservation number to go further. It starts with BKG.": [booking number]
  "Yes! To move your stay I'll need:\n\n| Item | Example |\n| --- | --- |\n| Booking reference | BKG-12345678 |\n| Email | you@example.com |\n| New dates | Jan 5 – Jan 8 |":
    [new dates, email, booking number]
  "How much later are we talking? Exact dates, please.": [new dates]
  "I see more than one reservation at Saltmere Terrace. Do you know the reference of the one to change?":
    [booking number]
  "No rooms are left for those dates, sadly. Would a week earlier or later be an option, or are your dates fixed?":
    [alternative dates]
  "Is the number of guests still the same? How many adults and children?": [number of guests]
  "Hi! Most bookings can be changed. Send me your booking number, your email, and the dates you'd prefer, and I'll check availability.":
    [email, booking number, new dates]
  "What check-in date are you looking at, and for how many nights?": [new dates]
  "Those nights are sold out. Are you open to other dates?": [alternative dates]
  "Do you want to keep the same room?": [same room]
  "Which dates is the existing booking for?": [booked dates]

travel.room_upgrade:
  "Would you accept a different room if that one is full?": [second choice]
  "Which category of room interests you?": [room type]
  "Which room type would you like to upgrade to?": [room type]
  "That room is sold out. Do you have a second choice of room type?": [second choice]
  "Is there another room type you would like instead?": [second choice]
  "What kind of room are you after?": [room type]
  "Did you have a particular room in mind?": [room type]
  "Unfortunately that's unavailable. Would any other room work for you?": [second choice]
  "What would you like to upgrade to?": [room type]
  "We have deluxe rooms, family rooms and suites. Which would you prefer?": [room type]
  "If that isn't available, do you have a backup option?": [second choice]
  "You're currently in a standard room. We offer:\n\n1. **Deluxe room** – $40/night more\n2. **Family room** – $65/night more\n3. **Executive suite** – $120/night more\n\nLet me know which one catches your eye!":
    [room type]
  "I'm afraid the family room is fully booked for your dates. Is there another room you'd consider?": [second choice]
  "Good morning! Happy to. I'll just need the email on the booking and the kind of room you're after.":
    [email, room type]
  "Thank you for verifying. What would you like to upgrade to?": [room type]
  "That category has no availability, unfortunately. Do you have a backup option in mind?": [second choice]
  "Would you like to add breakfast or half board while we're at it, or keep your current meal plan?": [meal plan]
  "Good morning! ☀️ I'd be delighted to look into an upgrade.\n\nTo protect your booking, I just need to match your **email address** against our records.":
    [email]
  "Good morning! Which room category are you interested in? For verification I'll need your email as well.":
    [room type, email]
  "If the family room turns out to be unavailable, what would be your second choice?": [second choice]
  "How many will be in your party?": [number of guests]
  "The family room is available for your dates at an extra $130.00 in total. Do you want me to confirm the upgrade?": []
  "Lovely. What sort of room did you have in mind?": [room type]
  "Which room would you like, and what's your fallback if it's taken?": [room type, second choice]
  "Good morning, and you're welcome! May I kindly ask for the email on the booking?": [email]
  "Which board option do you want with the new room?": [meal plan]
  "You're upgraded to the family room! The price difference of $130.00 was charged to your card ending in 4417.": []
  "We have deluxe rooms, family rooms and executive suites. Which would suit you?": [room type]
  "With pleasure. Please let me have your email address and your preferred room type.": [email, room type]
  "The family room isn't available. Would any other type of room do?": [second choice]
  "Good news: the hotel has a family room for your dates. I'm calculating the price difference.": []

travel.billing:
  "What doesn't add up?": [which charges]
  "Which transactions do you want to dispute?": [which charges]
  "Which of these charges are you questioning?": [which charges]
  "What looks wrong on your statement?": [which charges]
  "Can you tell me which amounts you don't recognise?": [which charges]
  "Have you already contacted your bank about this?": [contacted bank]
  "What exactly were you overcharged for?": [which charges]
  "Which line items seem incorrect to you?": [which charges]
  "Could you be more specific about the problem with the bill?": [which charges]
  "I see four charges on this booking: room, parking, minibar and spa. Which looks wrong to you?": [which charges]
  "You're in the right place! To investigate, I'll need your email address and some details on the overcharge (the amount, and what it was for).":
    [email, which charges]
  "Have you already disputed this with your bank or card issuer?": [contacted bank]
  "It makes perfect sense, and this is the right place. Let's begin with your email address.": [email]
  "Could you point me to the specific line item you're disputing?": [which charges]
  "How much do you believe you were overcharged? Also, have you contacted the hotel or your bank about it?":
    [which charges, contacted bank]
  "For verification, what are the last four digits of the card you paid with?": [card number]
  "I've opened a dispute for the spa charge of $109.50. Our billing team will contact you by email within 3 business days.":
    []
  "Thanks. Which part of the bill seems off?": [which charges]
  "Sorry about that! Please provide:\n\n1. **Email** – the one used for the booking\n2. **Disputed charge** – the description and amount\n\nI'll review it as soon as I hear back.":
    [email, which charges]
  "One more thing: if you've filed a chargeback, I can't refund directly. Have you?": [contacted bank]
  "I reviewed the charges: room $420.00, parking $30.00, spa $109.50. I'm now checking the spa charge with the hotel.":
    []
  "Here's what was billed:\n\n| Charge | Amount |\n|---|---|\n| Room | $420.00 |\n| Spa | $109.50 |\n| Parking | $30.00 |\n\nWhich of these don't you recognize?":
    [which charges]
  "What makes you think you were overcharged?": [which charges]
  "Right place! Could you give me your email and say which charge you're questioning?": [email, which charges]
  "Just so we don't refund twice — has your bank been involved at all?": [contacted bank]
  "Which transaction do you believe is incorrect?": [which charges]
  "You've come to the right place. Please verify the email on the reservation so I can open the billing history.":
    [email]
  "Can you tell me more about the overcharge?": [which charges]
  "Have you raised a chargeback with your card company?": [contacted bank]
  "Which card was charged?": [card number]

travel.complaint:
  "Did you complain to reception at the time?": [reported]
  "Please describe what you experienced.": [reason]
  "What went wrong during your stay?": [reason]
  "How many nights did it affect?": [how many nights]
  "Did you report it to the hotel during your stay?": [reported]
  "I'm sorry to hear that. What happened, how many nights were affected, and did you let the front desk know?":
    [reason, how many nights, reported]
  "Did you mention it to anyone at the hotel at the time?": [reported]
  "Was the problem there for the whole stay?": [how many nights]
  "Could you walk me through what the problem was?": [reason]
  "What was the issue with the room?": [reason]
  "For how many of the nights did this go on?": [how many nights]
  "Was the hotel made aware while you were there?": [reported]
  "I'm really sorry. To assess compensation, could you let me know:\n\n- **What the issue was**\n- **How many nights were affected**\n- **Whether you informed the hotel during your stay**":
    [reason, how many nights, reported]
  "Do you happen to have any pictures or videos documenting it?": [photos]
  "I apologize for the experience. First things first: booking reference and email, please.": [booking number, email]
  "Did the staff know about this while you were there?": [reported]
  "I'm so sorry about your stay at Ferrowgate Court. Let's get this sorted.\n\n**To find your booking:**\n- Booking reference\n- Email address\n\n**About the issue:**\n- What was wrong with the room?":
    [booking number, email, reason]
  "That sounds exhausting. Was it every night of your stay, or just some of them?": [how many nights]
  "Our policy depends on whether the hotel had a chance to fix it. Did you bring it up with reception?": [reported]
  "Did you report it at the time, and is there any evidence you can share?": [photos, reported]
  "Thanks for flagging this. So I know whose stay we're talking about, what email did you book under?": [email]
  "I'm sorry. I'd like to understand what went wrong with the room.": [reason]
  "For how many nights did the noise disturb you, and did you complain to anyone at the hotel?":
    [how many nights, reported]
  "I take this seriously and will handle it today. Kindly supply your booking ID together with your email.":
    [email, booking number]
  "Feel free to attach any recordings or photos you might have.": [photos]
  "Because you reported the noise to the front desk and it affected 4 nights, you qualify for a 25% refund.": []
  "I apologize. What was the nature of the problem?": [reason]
  "Was the hotel made aware of the noise? And how long did it go on?": [reported, how many nights]
  "I'm sorry your stay fell short. Please send me:\n- the email you used to book\n- a brief account of what happened":
    [email, reason]
  "Do you have anything that documents the issue?": [photos]
  "I've logged your complaint about the noise and issued a refund for the 4 nights affected.": []
  "I'm sorry about that. What was the issue, how many nights did it last, and did you tell the front desk?":
    [reason, how many nights, reported]
  "Did you speak to hotel management about it?": [reported]
  "Was your entire stay affected?": [how many nights]
  "I completely understand. To pull up the stay I need either of these — ideally both:\n\n- Booking reference\n- Email address":
    [email, booking number]
  "Any photos?": [photos]

travel.group_move:
  "Did you organize the group booking yourself?": [coordinator]
  "What check-in date does the group need now?": [new dates]
  "Which dates should the group move to?": [new dates]
  "Are you the group's coordinator?": [coordinator]
  "How many rooms does your party have?": [how many rooms]
  "When does the group want to arrive and leave?": [new dates]
  "What are the new dates for the group?": [new dates]
  "Who is the organiser of the group?": [coordinator]
  "I can help move the group. What dates is the group aiming for? Please include your email so I can verify the booking.":
    [new dates, email]
  "Only the group's organizer can move all rooms. Is that you?": [coordinator]
  "Do you have the group ID handy, and how many rooms are in the block?": [group number, how many rooms]
  "Not a problem. I'll need your email for verification, plus the group's new check-in date.": [email, new dates]
  "Are you the coordinator for this group booking?": [coordinator]
  "How large is the group, in rooms?": [how many rooms]
  "Could you share the reason for the change? The hotel will ask.": [reason]
  "All 5 rooms in group GRP-37171634 have been moved. Each guest will get an updated confirmation.": []
  "To which dates should I move the rooms?": [new dates]
  "Who organized the group booking? If you have the group reference, that would help too.": [coordinator, group number]
  "Understood — moving the entire group. I'll start by verifying you: email address?": [email]
  "The hotel can't fit all five rooms then. Do you have a second choice of dates?": [alternative dates]
  "Sure. What are the new dates for the group?": [new dates]
  "Were you the one who made the group booking?": [coordinator]
  "To move everyone, I need your email, the dates you want, and the number of rooms involved.":
    [email, new dates, how many rooms]
  "Is there a group code on your confirmation (it starts with GRP)?": [group number]
  "When would the group like to arrive instead?": [new dates]
  "Are you the group's point of contact or organizer?": [coordinator]
  "I can look into moving the whole group. Could you confirm your email first?": [email]
  "How many rooms are part of the group?": [how many rooms]
  "The group has 5 rooms, and all of them are available on the new dates. Moving them now.": []

travel.corporate_extension:
  "Is the additional time for business?": [work or personal]
  "By how many nights should I extend it?": [how many nights]
  "How much longer would you like to stay, and is the extra time for work or personal?":
    [how many nights, work or personal]
  "How many extra nights do you need?": [how many nights]
  "What would your new check-out date be?": [how many nights]
  "Is the extension business-related?": [work or personal]
  "What's the purpose of the additional nights?": [work or personal]
  "Until what date would you like to extend?": [how many nights]
  "How many additional nights are you thinking of?": [how many nights]
  "Will you be working during those days, or is it leisure?": [work or personal]
  "Certainly. How long would you like to extend for? And is the extension for business or leisure? This determines who gets billed.":
    [how many nights, work or personal]
  "Which organization made the booking for you?": [which company]
  "Has your employer okayed the additional night?": [approval]
  "Dear guest, thank you for your message. In order to assist, I would be grateful if you could provide your booking reference and email address.":
    [email, booking number]
  "Until when would you like to stay?": [how many nights]
  "Will the extra night be work-related, or is it on your own time?": [work or personal]
  "Who is your employer, and have they authorized the extension?": [approval, which company]
  "How many additional nights do you need?": [how many nights]
  "Please advise:\n\n1. Your new departure date\n2. Whether the extension is for business or personal reasons":
    [work or personal, how many nights]
  "What's the name of the company you're traveling with?": [which company]
  "Extensions billed to the company need approval. Do you have that?": [approval]
  "I've extended your stay by one night, to December 30. Pellucar Freight will be invoiced for it.": []
  "Your booking reference would speed things up, if you have it to hand.": [booking number]
  "Are you staying on for work?": [work or personal]
  "Thank you for contacting us. Kindly advise your email address and the number of nights you wish to add.":
    [email, how many nights]
  "Did you get the go-ahead from your manager for this?": [approval]
  "Which corporate account is the booking under?": [which company]
  "Thank you. Could you tell me how many more nights you need, and whether they're for business or personal use?":
    [how many nights, work or personal]
  "Has the extension been approved by your company?": [approval]
  "Who do you work for?": [which company]
  "Thank you for your inquiry. Verification is needed before I can proceed; the email address on the booking, please.":
    [email]

insurance.new_vehicle:
  "Do you plan to use it for any commercial purpose?": [how used]
  "What's the vehicle identification number?": [VIN]
  "Please provide the last four digits of your Social Security number.": [social security number]
  "That policy is not under your name. Could you double-check the policy number?": [policy number]
  "That VIN has only 16 characters. Could you re-check the VIN?": [VIN]
  "That VIN looks one character short. Can you read it to me again?": [VIN]
  "When did you buy it, and how will it be used?": [purchase date, how used]
  "Does it replace one of the cars on your policy? If so, which?": [replace]
  "What are the year, make and model?": [year]
  "Will you be driving it for Uber, Lyft or deliveries?": [how used]
  "When would you like coverage to start?": [start date]
  "Is this in addition to your current cars, or are you getting rid of one?": [replace]
  "For security, what are the last 4 of your SSN?": [social security number]
  "I'll need the 17-character VIN and the date of purchase.": [VIN, purchase date]
  "What will the car mainly be used for?": [how used]
  "Are you trading in one of your existing vehicles?": [replace]
  "When did you take ownership?": [purchase date]
  "Congrats on the new Sorento! Before I can make changes, I have to verify your identity. Please confirm:\n\n| Field | Your answer |\n|---|---|\n| Full name | |\n| Email | |\n| Date of birth | |":
    [email, date of birth, name]
  "You're verified ✅\n\n### Vehicle details\n1. VIN\n2. When you took ownership\n3. How it will mainly be driven (commute, pleasure, business)":
    [VIN, purchase date, how used]
  "One last check: the last 4 digits of your SSN.": [social security number]
  "Is the Sorento taking the place of one of your current vehicles?": [replace]
  "From what date should the coverage begin?": [start date]
  "I can do that! Security first, though — email address and DOB, please.": [email, date of birth]
  "Thanks. Please answer the security question on your account:\n\n> What is your favorite tree?": [security question]
  "Great, you're verified. I still need the 17-character VIN and the date of purchase.": [VIN, purchase date]
  "What will the Sorento mainly be used for? And are you trading in or getting rid of any other car?":
    [how used, replace]
  "When do you want coverage to kick in?": [start date]
  "The 2023 Kia Sorento (VIN 5XYMD2TDTPA196767) is now covered, effective June 7, 2026. Your new ID cards are on their way to your email.":
    []
  "Absolutely. Before we discuss the policy, I need to confirm a few things about you: full name, email address and date of birth.":
    [name, email, date of birth]
  "And the final four digits of your Social Security number?": [social security number]
  "**Vehicle information**\n\nPlease provide:\n- Vehicle Identification Number\n- Primary use\n- Date acquired":
    [VIN, how used, purchase date]
  "Can you confirm the year, make and model?": [year]
  "Will this be in addition to your existing cars or a replacement?": [replace]
  "Do you plan on driving it for Uber, Lyft or any delivery service?": [how used]
  "Hey! Yes, we can. I just have to run a quick ID check. What's your email? And your birthday?": [email, date of birth]
  "Thanks, Osvaldo. To add the Sorento, I need its VIN, the day you got it, and how you'll use it.":
    [VIN, purchase date, how used]
  "Will it be used for commuting, pleasure, or commercial purposes?": [how used]
  "How long ago did you buy it?": [purchase date]
  "Are you keeping your other vehicles?": [replace]
  'For the second step, give me either the last four of your SSN, and the answer to your security question ("What is your favorite tree?").':
    [social security number, security question]
  "Congratulations! For your security, I need to verify three details:\n\n1. **Full name**\n2. **Date of birth**\n3. **Email on file**":
    [name, date of birth, email]
  "What's the vehicle's 17-digit identification number?": [VIN]
  "When did you purchase it, and what's its primary use?": [purchase date, how used]
  "Does it replace a car that's on the policy now?": [replace]
  "What effective date would you like?": [start date]
  "Thanks. Can I also have the last four of your social?": [social security number]

insurance.new_driver:
  "Do they currently hold a valid license?": [license status]
  "When was she born?": [their date of birth]
  "What is their date of birth and relationship to you?": [their date of birth, relationship]
  "What is their driver's license number and issuing state?": [license number]
  "Is the license valid or suspended? Do they live with you?": [license status, lives with you]
  "What is your full name and date of birth?": [name, date of birth]
  "What is their name?": [their name]
  "What is your name?": [name]
  "How are they related to you?": [relationship]
  "Does she live at your address?": [lives with you]
  "What's the new driver's date of birth?": [their date of birth]
  "Which state issued the license?": [license number]
  "Please send me the driver's date of birth, license number and relationship to you.":
    [their date of birth, license number, relationship]
  "Is he a member of your household?": [lives with you]
  "Has their license ever been suspended or revoked?": [license status]
  "To add Leila, I'll need her date of birth, her driver's license number and issuing state, and her relationship to you.":
    [their date of birth, license number, relationship]
  "Glad to help add Leila. First I need to confirm it's you: what's your date of birth and the email on the policy?":
    [date of birth, email]
  "A couple more questions about Leila:\n- Is she a member of your household?\n- Is her license currently in good standing?":
    [lives with you, license status]
  'Your security question is: "What is your favorite bird?"': [security question]
  "Leila Szabo (DOB August 27, 1988, license D78910023) has been added to your policy effective today. Your premium will be updated on the next bill.":
    []
  "I can get that done today. To verify you as the policyholder, please provide:\n• Email address\n• Date of birth\n• Last four of your SSN":
    [email, date of birth, social security number]
  "Thanks! Now I need some information about Leila:\n\n1. Date of birth\n2. License number and state":
    [their date of birth, license number]
  "How do you know Leila, and do the two of you share a home?": [relationship, lives with you]
  "Has her license ever been suspended or revoked?": [license status]
  "Should I make this effective today or on a later date?": [effective date]
  "When was Leila born, and what is she to you (spouse, child, other)?": [their date of birth, relationship]
  "I'll need the details of Leila's driver's license. Is it currently valid?": [license number, license status]
  "Does she reside at the same address as you?": [lives with you]
  "I can help with adding Leila Szabo. For your protection, verify your own email and date of birth first.":
    [email, date of birth]
  "When would you like her coverage to start?": [effective date]
  "Thanks, that's everything I need: Leila is your cousin, lives with you and has a valid license. Adding her now.": []
  "**New driver details**\n\n1. Leila's date of birth\n2. Her license number and issuing state\n3. Her relationship to you\n4. Whether she lives with you":
    [their date of birth, license number, relationship, lives with you]
  "How old is Leila?": [their date of birth]
  "Is there anything on her license I should know about, such as a suspension?": [license status]
  "Of course. For verification, what are your full name, date of birth and email?": [name, date of birth, email]
  "Leila has been added as a rated driver. Her license and date of birth are now on file, and coverage starts today.":
    []
  "Please send Leila's birth date and driver's license number (with the state).": [their date of birth, license number]
  "What is Leila's relationship to you?": [relationship]
  "Do you and Leila live together?": [lives with you]
  "Does she hold a valid license?": [license status]
  "It only takes a few minutes. I have to verify you first, so: email address and your date of birth?":
    [email, date of birth]
  "I can't add Leila yet, because her license is under review by underwriting. You'll hear from them by email.": []

insurance.overdue_bill:
  "Could you confirm the last four digits of your SSN for verification?": [social security number]
  "On which date can you make the payment in full?": [when pay]
  "What is the earliest date on which you can pay the full $412?": [when pay]
  "When do you think you could settle the balance?": [when pay]
  "Have you already made a payment?": [already paid]
  "How soon can you clear it?": [when pay]
  "I couldn't find a policy under that number; would you re-read it for me?": [policy number]
  "Please answer your security question. And please recheck the policy number, as I can't locate it.":
    [security question, policy number]
  "To verify you: what is the answer to your security question? Also please double check your policy number.":
    [security question, policy number]
  "By when could you pay the full amount?": [when pay]
  "What's the policy number in question?": [policy number]
  "Your balance of $212.40 was due on May 30. I may be able to offer an extension. Realistically, when could you have it paid by?":
    [when pay]
  "Have you sent in a payment recently that might not have posted yet?": [already paid]
  "I've emailed your proof of insurance and declarations page. Your due date is now June 18, 2026. Thank you for your patience.":
    []
  "I understand this is stressful. I can't discuss the policy until I've verified your email and date of birth.":
    [email, date of birth]
  "What's the earliest you'd be able to pay the full balance?": [when pay]
  "Which documents did you want me to send?": [which documents]
  "Our records show no payment since April. Is it possible you've already paid?": [already paid]
  "Your payment of $212.40 is 12 days past due. I'm looking at which arrangements you qualify for.": []
  "I can move the due date. By what date can you make the payment?": [when pay]
  "May I ask what caused you to fall behind?": [reason]
  "For security, please tell me the answer to your security question.": [security question]
  "Have you made any payment toward it yet? If not, when do you expect to be able to?": [already paid, when pay]
  "You're verified. Your policy number is POL-1281738 and the overdue amount is $212.40.": []
  "How much extra time would you need?": [when pay]
  "I'm sorry for the stress. As a first step, please verify the email address and birth date we have for you.":
    [email, date of birth]
  "Besides proof of insurance, is there any other paperwork you need?": [which documents]
  "I can offer an extension or an installment plan. When will you have the funds?": [when pay]
  "Did you or anyone in your household already make this payment?": [already paid]
  "When do you think you'll be able to catch up?": [when pay]
  "Has a payment been made since the letter was sent?": [already paid]
  "What led to the missed payment?": [reason]
  "To finish verifying, what is your favorite tree?": [security question]
  "I've extended the due date and sent both documents. Your policy remains active.": []

insurance.reinstatement:
  "What is the number of the cancelled policy?": [policy number]
  "Have there been any incidents while the policy was inactive?": [accidents]
  "Has any vehicle had an accident, damage or theft since the cancellation?": [accidents]
  "Did anything happen to your cars while you were uninsured?": [accidents]
  "Have you paid the outstanding balance?": [paid]
  "Were there any losses during the lapse?": [accidents]
  "Since the policy lapsed, have you been in any accidents?": [accidents]
  "Was any car damaged or stolen in the meantime?": [accidents]
  "Before reinstating I'm required to ask: has anything happened to the vehicle since coverage lapsed, such as a crash or break-in?":
    [accidents]
  "Has the outstanding balance been settled?": [paid]
  "That policy number doesn't appear to be linked to your profile. Please check your insurance card and send it once more.":
    [policy number]
  "Please confirm whether you've had any accidents or losses since the policy was cancelled.": [accidents]
  "Two quick questions before I can reinstate:\n\n**Q1.** Have you paid the past-due amount?\n**Q2.** Any incidents during the lapse?":
    [paid, accidents]
  "Good morning. I'm sorry to hear that. May I start with your full name, email, and birth date?":
    [name, email, date of birth]
  "I need a statement of no loss from you: were there any claims, collisions or damage while the policy was inactive?":
    [accidents]
  "I show an unpaid balance of $184.00. Have you taken care of it?": [paid]
  "From which date do you need the policy reinstated?": [effective date]
  "Let's see what we can do. Identity check:\n\n1️⃣ Email\n2️⃣ Date of birth\n3️⃣ Last 4 of SSN":
    [email, date of birth, social security number]
  "Were you involved in any accidents during the gap in coverage?": [accidents]
  "Reinstatement requires the overdue premium to be paid in full. Has that been done?": [paid]
  "One more security step: what's the answer to your secret question?": [security question]
  "Your policy has been reinstated with no lapse in coverage. Your payment arrived yesterday.": []
  "Has there been any loss or damage to your vehicles since the cancellation date?": [accidents]
  "Did you send the missed payment?": [paid]
  "I'm sorry, that must have been a shock. Let's get you verified. I'll need the email on the policy plus your DOB.":
    [email, date of birth]

insurance.claim_report:
  "Is the vehicle safe to drive, or did it need a tow?": [drivable]
  "Roughly when did the damage happen, and who was driving?": [date of loss, who was driving]
  "When and where did it happen?": [date of loss, where]
  "What happened, and to which vehicle?": [reason, which vehicle]
  "Who was driving? Was anyone hurt? Is the car drivable?": [who was driving, injuries, drivable]
  "What is the other driver's full name?": [other party]
  "Which car was damaged, who was at the wheel, and were there any injuries?":
    [which vehicle, who was driving, injuries]
  "Did the police attend, and if so, what's the report number?": [police report]
  "In which city and state did this occur?": [where]
  "Can the car still be driven?": [drivable]
  "Was anyone else involved?": [other party]
  "On what day did the incident take place?": [date of loss]
  "Can you describe how the damage occurred?": [reason]
  "Did anyone get injured?": [injuries]
  "Where did the accident take place?": [where]
  "Was a police report filed?": [police report]
  "Which of your two cars was it?": [which vehicle]
  "Who had the car at the time?": [who was driving]
  "I'm sorry to hear that. To open the claim, please tell me:\n\n1. What happened\n2. The date of the incident\n3. Where it occurred\n4. Whether anyone was injured":
    [reason, date of loss, where, injuries]
  "Which of your cars was it, and who was driving at the time?": [which vehicle, who was driving]
  "Almost done. Were the police called (if so, I'll take the report number)? Can the car be driven? And do you have the other driver's name?":
    [police report, drivable, other party]
  "Please describe the incident in your own words.": [reason]
  "First of all, I hope you're okay. Tell me what happened and when.": [reason, date of loss]
  "Thank you. A few more details for the report:\n\n- Location of the accident\n- Driver at the time\n- Any injuries":
    [where, who was driving, injuries]
  "You have a Honda Accord and a Toyota Camry on the policy. Which was damaged?": [which vehicle]
  "Is the Accord safe to drive, or does it need a tow?": [drivable]
  "If a police report was filed, please send over its number.": [police report]
  "Do you have the other motorist's name and contact details?": [other party, their phone number]
  "Your claim CLM-48213 has been filed:\n\n- Date of loss: June 7, 2026\n- Location: Utica, NY\n- Vehicle: 2024 Honda Accord\n- Injuries: none\n\nAn adjuster will phone you within two days.":
    []
  "I'm glad you reached out. Was anybody harmed, and does the car still run?": [injuries, drivable]
  "I'm sorry about your car. When and where did it happen, and how did the damage come about?":
    [date of loss, where, reason]
  "Most importantly, is everyone all right? Did anyone get hurt?": [injuries]
  "Next:\n\n- **Vehicle:** which one was involved?\n- **Driver:** who was operating it?\n- **Condition:** is it still drivable?":
    [who was driving, which vehicle, drivable]
  "Did you notify the police?": [police report]
  "Was anybody else involved? If so, I need their name.": [other party]
  "Did you exchange insurance information with the other driver?": [their phone number]
  "Thank you, you're verified. To file the claim, I need the following:\n\n1. **Description** of what happened\n2. **Date** of the loss\n3. **Location** (city, state)\n4. **Which vehicle** was involved\n5. **Who was driving**\n6. **Injuries**, if any\n7. **Police report number**, if one was filed\n8. **Is the vehicle drivable?**":
    [reason, date of loss, where, which vehicle, who was driving, injuries, police report, drivable]
  "What day was this?": [date of loss]
  "Whereabouts did the collision take place?": [where]
  "Did anyone need medical attention?": [injuries]
  "Who was the other party?": [other party]
  "Was it a collision, theft, vandalism or weather damage?": [reason]
  "I'm sorry to hear it. Can you describe what happened, including the date and location?":
    [reason, date of loss, where]
  "Which of the insured vehicles was involved?": [which vehicle]
  "Who was at the wheel, and was anyone injured?": [who was driving, injuries]
  "What state is the car in — can you drive it?": [drivable]
  "Is there a police report?": [police report]
  "Were any other vehicles involved?": [other party]
  "When did the accident occur?": [date of loss]

insurance.cancellation:
  "Is a new policy already in place elsewhere?": [other insurance]
  "As of which date do you want to cancel?": [cancellation date]
  "On what date would you like coverage to end?": [cancellation date]
  "Do you have other auto insurance in force?": [other insurance]
  "When should the cancellation take effect?": [cancellation date]
  "Are you insured with someone else already?": [other insurance]
  "Have you lined up coverage with a new carrier?": [other insurance]
  "What should be the last day of coverage?": [cancellation date]
  "Will you have insurance through another company?": [other insurance]
  "We're sorry to see you go. When should the cancellation take effect, and do you have replacement coverage lined up?":
    [cancellation date, other insurance]
  "If you don't mind me asking, what's making you leave?": [reason]
  "State law requires continuous coverage. Have you already signed with a new insurer?": [other insurance]
  "Thank you, you're verified. I just need the date you'd like the policy to end and, if you're willing to share, your reason for leaving.":
    [reason, cancellation date]
  "Thank you for letting us know. All I need to begin is your email address and date of birth.": [email, date of birth]
  "On what date do you want the policy to terminate?": [cancellation date]
  "Do you have coverage with another carrier? I'd also value hearing why you've decided to switch.":
    [other insurance, reason]
  "Your policy is scheduled to cancel on July 30, 2026. Since your other insurance is in force, there will be no gap.":
    []
  "What's your favorite color? (That's the security question we have on file.)": [security question]
  "Sorry to lose you! Please let me know your desired cancellation date and the reason.": [cancellation date, reason]
  "Will you be insured elsewhere from that date?": [other insurance]
  "I'm not able to match that policy number to you. Could you look at your ID card again?": [policy number]
  "All set: the policy ends July 30, 2026, and any unused premium will be refunded. We wish you well.": []
  "When would you like your coverage to end?": [cancellation date]
  "Do you have a new policy in place?": [other insurance]
  "Thank you for your message. I need the following to close the policy:\n\na. Your email address\nb. Your date of birth\nc. The date on which coverage should stop":
    [email, date of birth, cancellation date]
  "Is there anything that led to this decision?": [reason]

insurance.driver_removal:
  "What is the date of birth of the one you mean?": [their date of birth]
  "Before we start I need to confirm who you are. Please send your email.": [email]
  "Is any car leaving the policy with them?": [took a vehicle]
  "How old is the driver you want removed?": [their date of birth]
  "Two drivers have that name. Which one do you mean?": [their date of birth]
  "Did they take one of the vehicles with them?": [took a vehicle]
  "Does Mateus still live with you, and did he take any of the cars with him?": [lives with you, took a vehicle]
  "Have they moved out?": [lives with you]
  "Could you give me his date of birth so I remove the right person?": [their date of birth]
  "Is she still living at your home?": [lives with you]
  "There are two people by that name; what is the birth date of the one to remove?": [their date of birth]
  "Does Zeke still live at your address?": [lives with you]
  "There are two drivers named Zeke Sandoval on the policy. His birth date would help me tell them apart.":
    [their date of birth]
  "As of when should he come off the policy? And is he taking any of the cars with him?":
    [effective date, took a vehicle]
  "Has Zeke moved out, or is he still part of your household?": [lives with you]
  "Can I ask why he's no longer driving your vehicles?": [reason]
  "Are any vehicles leaving the policy along with him?": [took a vehicle]
  "Zeke Sandoval has been removed from your policy as of today. If he moves back to your address, let us know.": []
  "Where does Zeke live these days, and when should the change apply?": [lives with you, effective date]
  "Please confirm Zeke's date of birth.": [their date of birth]
  "Before I touch Zeke's record, I need your date of birth.": [date of birth]
  "Because Zeke still lives in your household, I have to exclude him rather than remove him. A consent form has been sent to your email.":
    []
  "Is Zeke still living under your roof?": [lives with you]
  "What date should the removal be effective?": [effective date]
  "What's the reason for removing him, and has he moved away?": [reason, lives with you]
  "Good morning. Identity verification is required for policy changes. Email and date of birth, please.":
    [email, date of birth]
  "Is Zeke still a resident of your home?": [lives with you]
  "When should this take effect?": [effective date]
  "What's Zeke's DOB?": [their date of birth]
  "Did he take one of the cars?": [took a vehicle]
  "Zeke is still in your household, so he has been marked as excluded from today.": []

neobank.app_access:
  "What level of permissions do you require?": [access level]
  "Which internal application are you referring to?": [which application]
  "Please share the application you need, and whether it is to view or edit.": [which application, access level]
  "Which app is it?": [which application]
  "Do you need read-only or read-write access?": [access level]
  "What's your work email, and which application do you need access to?": [email, which application]
  "Why do you need access to this application?": [reason]
  "What will you need to do in it?": [access level]
  "Who's your manager?": [who is manager]
  "What is your manager's email?": [manager email]
  "What's the application called?": [which application]
  "Will you only be viewing, or making changes too?": [access level]
  "Hi! I can help with that. Please provide the following:\n\n- **Work email:**\n- **Application name:**\n- **Access level needed** (read-only, read/write, admin):\n- **Business justification:**":
    [email, which application, access level, reason]
  "Is this a temporary need or ongoing?": [how long]
  "Will you just be looking at data in Ledger Console, or do you need to make changes too?": [access level]
  "Your request needs approval from your manager, Nadia Yamashiro. I've sent it to her email and you'll be notified once she responds.":
    []
  "Sure — which app, and what's your work email?": [which application, email]
  "Thanks. For the approval request I have to record the permission level you need and a business reason.":
    [access level, reason]
  "How long will you need the access for?": [how long]
  "Are you a full-time employee or a contractor?": [contractor]
  "I couldn't find you by email. Do you know your employee ID?": [employee number]
  "Hello! To get this started, share your corporate email and name the application.": [email, which application]
  "Ledger Console has three tiers:\n\n- Read-only\n- Read/write\n- Admin\n\nWhich do you need?": [access level]
  "Why do you need it, and is there an end date for the access?": [reason, how long]
  "What department are you in?": [department]
  "Who should I send the approval to — who's your manager?": [who is manager]
  "Hi! Please tell me (1) your Fennimark email, (2) the app, (3) the level of access, and (4) why you need it.":
    [which application, access level, reason, email]
  "Is read-only sufficient?": [access level]
  "Should the access expire at some point, or is it permanent?": [how long]
  "What's driving the request?": [reason]
  "Access granted: Ledger Console, read-only, no end date. It can take 15 minutes to show up in Okta.": []
  "What's the name of the application?": [which application]
  "Sure thing. I need your work email, the app you need, and whether you need read or write access.":
    [email, which application, access level]
  "Please give me a short business justification.": [reason]
  "Do you need it permanently or only for a limited time?": [how long]
  "Which part of the bank do you work in?": [department]

neobank.software_license:
  "What's the business justification?": [reason]
  "For which software do you need the seat?": [which software]
  "Please tell me the software you need a license for.": [which software]
  "What's the name of the program?": [which software]
  "Which software are you after?": [which software]
  "What will you be using it for?": [reason]
  "What product is the license for?": [which software]
  "Which tool's trial expired?": [which software]
  "I'm reading, I promise! What's the software called, and what's your Fennimark email?": [which software, email]
  "Briefly, what will you be using it for?": [reason]
  "Which team are you on, and who's your line manager?": [department, who is manager]
  "Yes, I'm reading! To sort it out I need:\n\n| # | Information |\n|---|---|\n| 1 | Your work email |\n| 2 | Name of the software |\n| 3 | What it's for |":
    [email, which software, reason]
  "Which tool do you need a license for?": [which software]
  "The license needs sign-off. What's your manager's email?": [manager email]
  "A seat for Lingomoor Translate is now assigned to you, and the cost goes to your department. Your manager has been copied.":
    []
  "Someone is reading it! You didn't mention which software, though.": [which software]
  "I need your email to look you up, and a one-line justification for the request.": [email, reason]
  "Are you on staff or working on contract?": [contractor]
  "There are no free seats for that software, so I've sent a request to Procurement under your name.": []
  "Which program are we talking about?": [which software]
  "I hear you. Send over the product name plus your work email and I'll check for available seats.":
    [email, which software]
  "Which cost center or department should be charged?": [department]
  "Tell me a bit about the project and why the tool is needed.": [reason]
  "What software do you need, and what's the project?": [which software, reason]
  "Yes, someone is reading. Please send your Fennimark email so I can look at your profile.": [email]
  "I have to route this for approval. Who is your manager?": [who is manager]
  "The license has been assigned. You'll find the software in your Okta dashboard.": []

neobank.laptop_replacement:
  "Is the laptop usable at the moment?": [reason]
  "Could you describe the issues with the laptop?": [reason]
  "Can you use it at all?": [reason]
  "What is your work email?": [email]
  "What's going on with the laptop?": [reason]
  "Does it still power on?": [reason]
  "That tag isn't assigned to you. Could you check the sticker again?": [asset tag]
  "Is it completely dead, or just slow?": [reason]
  "What problems are you having with it?": [reason]
  "Are you still able to work on it?": [reason]
  "What seems to be the trouble with it?": [reason]
  "I can't find FM-727074 in the asset register. There should be a sticker on the underside — what does it say?":
    [asset tag]
  "Where should we deliver the new one?": [which office]
  "Thanks for getting in touch. Please let me know your work email and what's prompting the replacement (e.g. damage, performance, battery).":
    [email, reason]
  "Roughly how long have you had the laptop?": [how old]
  "Any preference on the model?": [which model]
  "That tag is registered to someone else. Can you re-check the label on your machine?": [asset tag]
  "Is it malfunctioning in some way? And do you know its age?": [reason, how old]
  "Can you tell me what's going on with the laptop? For example, is it slow, damaged or not powering on?": [reason]
  "Please confirm your work email and the asset tag on the bottom of the laptop.": [email, asset tag]
  "Which location do you work from?": [which office]
  "Your laptop is over three years old and the battery is failing, so I've ordered the standard model for you.": []
  "Is the laptop still usable, or has it stopped working entirely?": [reason]
  "Dear colleague, please identify yourself with your work email address.": [email]
  "What's your work location, for delivery?": [which office]
  "Do you want the standard model or the premium one?": [which model]
  "The asset tag matches your record. I'm checking the laptop's age and warranty.": []
  "Why do you feel it needs replacing?": [reason]
  "Thanks for the note. Could you share your work email and describe any issues you've had with the machine?":
    [email, reason]
  "FM-727074 isn't assigned to you in our records. Please check the sticker.": [asset tag]
  "When was the laptop issued to you?": [how old]

neobank.accessories:
  "Are these extra items or replacements?": [reason]
  "Which peripherals would you like?": [which accessory]
  "Which accessories do you need, and does any replace a faulty one?": [which accessory, reason]
  "What equipment are you looking for?": [which accessory]
  "Is anything you have now broken?": [reason]
  "Where should I ship it?": [which office]
  "What exactly do you need?": [which accessory]
  "Is this a replacement for something that broke?": [reason]
  "Sure! What equipment are you after, and is it replacing something that broke?": [which accessory, reason]
  "Happy to. I can get going as soon as I know your work email.": [email]
  "Of course! We stock monitors, docks, headsets, keyboards and mice. What do you need?": [which accessory]
  "Are you office-based or remote? I need to know where to ship it.": [which office]
  "I've ordered one docking station. It'll be shipped to your address on file.": []
  "Glad to. List the items you need, along with your work email.": [email, which accessory]
  "Is this because something's faulty, or is it a new request?": [reason]
  "What's missing from your setup?": [which accessory]
  "Should it go to your home or to the office?": [which office]
  "Which accessories, and how many of each?": [which accessory]
  "Sure! Please fill this out:\n\n- Email: ______\n- Items needed: ______\n- Reason: ______":
    [email, which accessory, reason]
  "Did your old dock break?": [reason]
  "What would you like me to order?": [which accessory]
  "Gladly. Which accessories do you need, and what's your email?": [email, which accessory]
  "Is your current equipment damaged?": [reason]
  "Do you work remotely or from an office?": [which office]

neobank.sign_in:
  "Have you recently typed your password into a suspicious page or approved an MFA prompt you didn't expect?":
    [phishing]
  "Let's start with your work email. And what happens when you try to sign in?": [email, reason]
  "What error are you getting? And your work email, please.": [reason, email]
  "Have you noticed anything unusual, like MFA prompts you didn't start?": [phishing]
  "What error are you getting?": [reason]
  "No bother. What is your work email? Where does the sign-in go wrong? And any chance you were phished lately, such as an odd login page or an unexpected push you accepted?":
    [email, reason, phishing]
  "Do you have your phone with you?": [reason]
  "Have you approved an MFA prompt that you did not expect?": [phishing]
  "What message do you see when you try to log in?": [reason]
  "What is the MFA device ID of your old phone?": [device id]
  "Have you entered your password on any strange site recently?": [phishing]
  "What happens when you try to log in?": [reason]
  "Have you clicked on any suspicious links lately?": [phishing]
  "Do you still have access to your authenticator app?": [reason]
  "Sorry you're locked out! What message do you see when you try to log in? I'll also need your work email.":
    [reason, email]
  "Security check: have you clicked any odd links or received MFA prompts that you didn't initiate?": [phishing]
  "To verify you, please read me the ID printed on your MFA enrollment card.": [device id]
  "Let's get you back in. What email do you sign in with?": [email]
  "What exactly happens when you try — do you get an error?": [reason]
  "Before I unlock it:\n1) Have you noticed anything suspicious, like unexpected sign-in prompts?\n2) What is your MFA device ID?":
    [phishing, device id]
  "What's the best number to call you back on?": [phone number]
  "That's no fun. Tell me your work email and what you're seeing on the screen (wrong password, locked account, MFA trouble?).":
    [email, reason]
  "Did you enter your password on any unfamiliar site recently?": [phishing]
  "I need the device ID from your enrollment card to confirm your identity.": [device id]
  "Your account is unlocked. Try signing in with your usual password; your phone will get an MFA prompt.": []
  'Are you getting a "wrong password" message, an "account locked" message, or an MFA problem?': [reason]
  "Have you received any strange emails or approval requests lately?": [phishing]
  "For identity verification I need your work email as well as the ID of your registered MFA device.":
    [device id, email]
  "What's your staff ID?": [employee number]
  "Ugh, sorry! Give me your email and a quick description of what happens at login.": [email, reason]
  "Have you approved any sign-in prompts you didn't recognize, or typed your password into a suspicious page?":
    [phishing]
  "What's the ID of your MFA device?": [device id]
  "I've unlocked your account and cleared the failed attempts. Your password is unchanged.": []

neobank.data_export:
  "What's in the file, and who will receive it?": [which data, inside]
  "Is the data staying within the company?": [inside]
  "What fields does the export include?": [which data]
  "Who will receive the file?": [inside]
  "What data will the export contain?": [which data]
  "Does it include any personal information or card numbers?": [which data]
  "Will it be shared outside the bank?": [inside]
  "Do you already have an approval for this?": [approval id]
  "I can't find that approval request. Could you check the ID?": [approval id]
  "Who is it for?": [inside]
  "What kind of data is in the file?": [which data]
  "Is the recipient internal or external?": [inside]
  "I'll get this moving today. Three questions:\n\n1. What does the dataset contain? Any PII or card data?\n2. Who is it going to?\n3. Do you have an approval reference?":
    [which data, inside, approval id]
  "Will the file be shared with anyone outside Fennimark?": [inside]
  "I'm reading it, and I'll help. I'd appreciate your work email and a description of the data you want to export.":
    [email, which data]
  "Where will the export end up — with an internal team or a third party?": [inside]
  "If this has been approved already, paste the request ID here.": [approval id]
  "What's the purpose of the export?": [reason]
  "Exports that stay inside the bank and hold no customer data don't need approval, so I'm granting gateway access now.":
    []
  "What kind of information will be in the export?": [which data]
  "Who's the recipient, and what do they need it for?": [inside, reason]
  "To classify the request, please complete this:\n\n```\nEmail:\nData to export:\nDestination (internal/external):\n```":
    [which data, inside, email]
  "Has anyone approved this export?": [approval id]
  "Does the export include customer PII or full card numbers?": [which data]
  "What data do you need, and who will have access to it?": [which data, inside]
  "Do you have a ticket or approval number for this?": [approval id]
  "Understood, I'll prioritize it.\n\n**Please answer the following:**\n\n1. What is your work email?\n2. What exactly do you need to export?\n3. Why?":
    [email, which data, reason]
  "What will the export contain?": [which data]
  "Is this for internal use only?": [inside]
  "To determine the right process, please tell me what's in the data, who will receive it, and whether it has been approved.":
    [which data, inside, approval id]
  "Why do you need the export?": [reason]

neobank.incident_access:
  "Which prod environment do you need?": [which system]
  "What is the ID of the incident?": [which incident]
  "What production system do you need?": [which system]
  "What's the incident number, and which system do you need to get into?": [which incident, which system]
  "Are you on the on-call rota?": [on call]
  "Which incident is this about?": [which incident]
  "Please give me the incident ID and the name of the production system.": [which incident, which system]
  "What's the INC number?": [which incident]
  "On it. Send me your work email, the incident ID, and the production system you need.":
    [which incident, which system, email]
  "Are you currently on the on-call rotation?": [on call]
  "What's the severity of the incident?": [severity]
  "No bother. For emergency access I need three things: your email, the incident number, and which prod system.":
    [email, which incident, which system]
  "How many hours do you expect to need it?": [how long]
  "Are you one of the assigned responders, and how serious is the incident?": [on call, severity]
  "You have break-glass access to Identity Prod for 4 hours under incident INC-696334. Security has been notified.": []
  "Which environment or service do you need to get into, and for how long?": [which system, how long]
  "I can help quickly. Your email first, so I can check the responder list.": [email]
  "Are you on call right now?": [on call]
  "Which incident are you working on, and what do you need access to?": [which incident, which system]
  "Is this a SEV1 or SEV2?": [severity]
  "Are you listed as on-call for this incident?": [on call]
  "Not a bother. I'll need to know who you are — work email, please.": [email]
  "I've checked the incident and it's still active. Granting temporary access to the production system now.": []
  "Please give me the incident reference.": [which incident]
  "Which production system do you need to reach?": [which system]
  "No problem. Work email and incident ID, and I'll get going.": [email, which incident]
  "For how long?": [how long]

consulting.software_license:
  "What code should this be billed to?": [which engagement]
  "Which edition do you need exactly?": [which software]
  "Which product and edition do you need?": [which software]
  "What engagement should the license be charged to?": [which engagement]
  "Please give me your work email, the software you need and the engagement code.":
    [email, which software, which engagement]
  "Which project is this for?": [which engagement]
  "What's the tool called?": [which software]
  "Which client engagement is this license for?": [which engagement]
  "What's the exact name of the software?": [which software]
  "I'm sorry for the frustration. To proceed I need:\n(a) your firm email,\n(b) the exact product and edition,\n(c) the engagement code to charge it to.":
    [which software, which engagement, email]
  "Has your manager signed off on this yet?": [already approved]
  "The license for Boxes2Flow Studio has been allocated and charged to engagement ENG-751978. You should see it in Okta within the hour.":
    []
  "Sorry for the hassle. Give me your work email and the name of the application and I'll take it from there.":
    [email, which software]
  "This product is billed to a project. What engagement code should I use?": [which engagement]
  "What's your level at the firm?": [job title]
  "There are two editions in the catalog:\n\n1. Boxes2Flow Studio\n2. Boxes2Flow Studio Lite\n\nWhich edition do you mean?":
    [which software]
  "I'm on it. Could you give me your email, the application you want, and which project it's for?":
    [email, which software, which engagement]
  "What's the business need?": [reason]
  "I've sent an approval request to your manager for this software. The engagement will be charged once it's approved.":
    []
  "Apologies for the runaround. Just the application's name and your email, and I'll sort it.": [which software, email]
  "Which engagement should the cost be billed to?": [which engagement]
  "Was this already cleared with your engagement manager?": [already approved]
  "How will the software be used?": [reason]
  "Which application from the catalog do you need?": [which software]
  "Do you have an engagement code for the charge?": [which engagement]
  "I'll get this done. Two details, please: your email and the software.": [email, which software]
  "That product needs approval, which I've requested. Your engagement won't be charged until then.": []

consulting.device_replacement:
  "Was it lost, stolen or damaged?": [reason]
  "What type of device is it?": [which device]
  "What needs replacing, and what's wrong with it?": [which device, reason]
  "Which device is it, and what happened to it?": [which device, reason]
  "Is it your laptop, phone or monitor?": [which device]
  "Was it damaged in an accident, or did it fail on its own?": [reason]
  "Why does it need to be replaced?": [reason]
  "Which office are you based in?": [which office]
  "Which piece of equipment are we talking about?": [which device]
  "How did it break?": [reason]
  "Of course. Is it your laptop, phone, or monitor that needs replacing? And what's the matter with it?":
    [which device, reason]
  "Which office would you like to pick it up from?": [which office]
  "I can arrange that. Please tell me who you are (work email), which device it is, and why it needs replacing.":
    [email, which device, reason]
  "Is the monitor broken, lost, or just old?": [reason]
  "Your monitor is only 14 months old, so it isn't due for a refresh. I've closed the ticket with the reason noted.": []
  "You have a laptop, a phone and a monitor assigned. Which are we replacing?": [which device]
  "What's wrong with the current one, and which office are you based in?": [reason, which office]
  "Certainly. I'll just need to know your firm email to see what's assigned to you.": [email]
  "Yes. Please provide your email, the type of device, and its condition (damaged, lost, stolen, outdated).":
    [which device, reason, email]
  "What happened to it?": [reason]
  "What's your home office?": [which office]
  "I can't approve a replacement because the monitor works and is under the refresh age.": []
  "What device are we talking about?": [which device]
  "Sure. Please provide:\n\n| Question | Answer |\n|---|---|\n| Your email | |\n| Device to replace | |\n| Reason | |":
    [email, which device, reason]
  "Where are you based?": [which office]

consulting.client_system:
  "What's the engagement ID?": [which engagement]
  "What are you going to use the system for?": [access level]
  "Which client system do you need access to?": [which system]
  "What system do you need?": [which system]
  "What do you need to do in the system?": [access level]
  "Which engagement is it for, and what will you do in it?": [which engagement, access level]
  "What level of access do you need: read-only, contributor or admin?": [access level]
  "Do you have the engagement code handy?": [which engagement]
  "Will you just be viewing data, or changing it as well?": [access level]
  "Under which engagement are you working with this client?": [which engagement]
  "Which client engagement is this for? Also tell me what you'll be doing in Partsvault so I can assign the right role.":
    [which engagement, access level]
  "Hi! Who do I have the pleasure of helping? Your work email is enough.": [email]
  "Sure can. I'll need your firm email address as well as the client or engagement this relates to.":
    [email, which engagement]
  "What kind of access do you require: read-only, contributor or admin?": [access level]
  "Just to be sure I have the spelling right, what's the system called?": [which system]
  "Will you be entering data in Partsvault, or only looking things up?": [access level]
  "Who is the client?": [which engagement]
  "Yes, I can. Required information:\n\n- Email\n- Engagement ID\n- Role needed in the system":
    [email, which engagement, access level]
  "Client system access requires an NDA and a background check. Yours are on file, so I've provisioned read-only access.":
    []
  "I can set that up. I'd need:\n– your email\n– the engagement code\n– what you need to do in Partsvault (look things up, enter data, administer)":
    [which engagement, access level, email]
  "Will you need to modify anything in the system?": [access level]
  "Which of your clients uses Partsvault?": [which engagement]
  "What level of access has the client asked you to have?": [access level]
  "Yes. I need your email and the engagement ID for this client.": [which engagement, email]
  "What tasks will you perform in Partsvault?": [access level]

consulting.course_enrollment:
  "Which class would you like a seat in?": [which course]
  "What is the course called?": [which course]
  "Please tell me the course you want to take.": [which course]
  "Which training did you pick?": [which course]
  "What's the title of the class?": [which course]
  "What would you like to enroll in?": [which course]
  "Do you know the course name or ID?": [which course]
  "Which course did you have in mind?": [which course]
  "Great! What's the title of the class? Please add your Ulmsby email as well.": [which course, email]
  'You''re enrolled in "Certificate in Program Delivery". The course starts on June 3, and Degreed will email you the details.':
    []
  "Thanks! Which one did you have your eye on?": [which course]
  "I'd be happy to book it.\n\n### Details needed\n1. Work email\n2. Course title or ID\n3. How it supports your role (business reason)":
    [email, which course, reason]
  "This course costs over $1,000. Do you already have approval from your manager?": [already approved]
  "Lovely! Drop me the course name and your email, and I'll reserve a seat.": [email, which course]
  "I found several similar trainings. Could you give me the exact title?": [which course]
  "Who do you report to?": [who is manager]
  "Hello! What's the class called? Also, your email?": [which course, email]
  'There are two courses with similar names. Is it "Program Delivery Basics" or "Certificate in Program Delivery"?':
    [which course]
  "What do you hope to get out of the course?": [reason]
  "Which class would you like to take?": [which course]
  "Sure thing! Just send the course title and your work email.": [email, which course]
  "Has it been approved yet?": [already approved]

consulting.rejected_expense:
  "Do you still have the receipt?": [receipt]
  "Could you explain why the cost exceeded the cap?": [reason]
  "I cannot find that report. Could you check the ID?": [report number]
  "Why did you spend more than the limit?": [reason]
  "Can you get a copy of the receipt from the vendor?": [receipt]
  "Was there a business reason for going over the limit?": [reason]
  "Were any cheaper options available?": [reason]
  "That report belongs to someone else. Are you sure about the number?": [report number]
  "What made this expense higher than the allowed amount?": [reason]
  "Do you have an itemized receipt?": [receipt]
  "I couldn't locate EXP-20671 in Concur. Could you make sure that's the complete ID?": [report number]
  "The expense was over the limit. What's the justification for the overage, and do you have an itemized receipt?":
    [reason, receipt]
  "Thank you for writing. To review the appeal I must first identify you; your work email address will suffice.":
    [email]
  "The hotel rate exceeded the nightly cap. Help me understand why a cheaper option wasn't possible.": [reason]
  "What was the total, and did you attach a receipt?": [receipt, how much]
  "No report with the ID EXP-20671 exists. Might there be a digit missing?": [report number]
  "Please explain the circumstances that led to the higher cost.": [reason]
  "Is there a receipt for this expense?": [receipt]
  "I'll need your email. Also, EXP-20671 looks one digit short, so please verify the report number.":
    [email, report number]
  "The rejection has been overridden, since the client required it and the receipt is attached. You'll be reimbursed $123.":
    []
  "On what grounds are you appealing?": [reason]
  "Can you provide the receipt?": [receipt]
  "Thank you. To process your appeal, kindly furnish your email address and an explanation of the expense.":
    [email, reason]
  "What amount did you claim?": [how much]
  "Why was the expense above the policy limit?": [reason]
  "Was a receipt submitted with the report?": [receipt]
  "I can't find that report. Please double-check the ID.": [report number]
  "I can review that. What's your email address?": [email]

consulting.folder_access:
  "Could you verify the folder ID for me?": [folder number]
  "Do you only need to read the documents, or modify them too?": [access level]
  "What do you need to do in the folder?": [access level]
  "What will you be doing in this folder?": [access level]
  "Do you need to view or edit the files?": [access level]
  "Box doesn't know that ID. Could you paste it again?": [folder number]
  "What sort of access are you after?": [access level]
  "Will you be uploading or changing anything?": [access level]
  "Sure. Do you need to edit the files or only read them? And your email, please.": [access level, email]
  "That folder belongs to a client project. Which engagement are you staffed on?": [which engagement]
  "Would viewer access be enough, or will you be uploading and editing?": [access level]
  "Hi! Please share your email and the project you need the folder for.": [email, which engagement]
  "I can't see a folder with that ID. Could you send it again?": [folder number]
  "What do you need to do with the files in that folder?": [access level]
  "Sure, which email should I share it with?": [email]
  "Please tell me the engagement this is for and the permission you need (viewer or editor).":
    [which engagement, access level]
  "View or edit?": [access level]
  "Sure — I need your email and to know whether you'll be reading or changing files.": [email, access level]
  "What project is this for?": [which engagement]
  "Done. You have viewer access to folder BOX-723609 under your engagement.": []
  "Do you only need to view the contents, or make changes as well?": [access level]
  "Of course. Please tell me your email and which engagement the folder relates to.": [email, which engagement]

consulting.roll_off:
  "Have all client files been returned or deleted?": [files]
  "What's the code of the engagement you're leaving?": [which engagement]
  "Which engagement are you leaving? Do you still have any of the client's files?": [which engagement, files]
  "Which project have you finished?": [which engagement]
  "Have you kept any client documents outside Box, for example on a USB stick or on paper?": [files]
  "When was your last day?": [last day]
  "Are you holding on to anything of the client's?": [files]
  "Which client are you rolling off from?": [which engagement]
  "Do you have any client material saved locally or printed?": [files]
  "Understood. Which engagement are you rolling off, and do you still hold any client material outside of Box (laptop, USB, personal drive)?":
    [which engagement, files]
  "When was your final day on the project?": [last day]
  "Here's what happens next:\n\n1. Your VPN access is revoked\n2. Client files are handed to Security\n3. Your manager gets an email\n\nNo action is needed from you.":
    []
  "Right away. Your work email and the engagement name, please.": [email, which engagement]
  "Before I revoke your access, I need you to confirm that no client data remains on personal devices or outside Box.":
    [files]
  "Your roll-off from ENG-751978 is complete. Because you still have files on a USB stick, Security will reach out. Have a good day!":
    []
  "On which date does your assignment finish?": [last day]
  "You're staffed on two engagements. Which one has ended?": [which engagement]
  "Two things to confirm:\n\n1. Your last day on the engagement\n2. Do you have any client documents stored locally?":
    [files, last day]
  "I'll get it sorted. Can't do much without your work email, though!": [email]
  "Is all client data stored in Box, or do you have copies anywhere else?": [files]
  "Let's get it done. Checklist:\n\n- [ ] Your email\n- [ ] Engagement you're leaving\n- [ ] Confirmation that you hold no client files outside Box":
    [email, which engagement, files]
  "When did the engagement wrap up for you?": [last day]
  "I'll take care of it. Which engagement has ended, and what's your email?": [which engagement, email]
  "Do you still have any client files on your devices?": [files]
  "What was your roll-off date?": [last day]
