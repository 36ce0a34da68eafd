# Messages in the form of scripts/matcher/examples.yaml, by another writer, to the user of each family's validation-14.
# The matcher is not trained on them. Model-written and model-labelled.

retail.address_change:
  "I'd be happy to help with that! To get started, could you please provide:\n\n1. The **email address** associated with your account\n2. The **new shipping address** (street, city, state, and ZIP code)":
    [email, address]
  "Sure. Where should it go instead?": [address]
  "Thanks for reaching out. Before I can make changes to ORD-7647273, I need to confirm that I'm speaking with the account holder. What's your full name, and which email did you use at checkout?":
    [name, email]
  "Good news: the order hasn't left our warehouse yet, so it can still be redirected. Was the original address a typo, or have you recently relocated?":
    [reason]
  "Please fill in the details below and I'll take it from there:\n\nStreet:\nCity:\nState:\nZIP:\nContact number for the courier:":
    [address, phone]
  "Is there a gate code or any drop-off instruction the driver should know about?": []
  "I can look into rerouting that package as soon as I have the e-mail you registered with. It would also help to know what prompted the change, just for our records.":
    [email, reason]
  "All set! The shipping address on order ORD-7647273 has been updated, and a confirmation email is on its way. Enjoy your day!":
    []

retail.shipping_speed:
  "Hi there! It may not be too late, as long as the order hasn't shipped. Please send me:\n\n- Your account email\n- The delivery option you'd like (standard, expedited, or overnight)\n- The full new destination":
    [email, speed, address]
  "How quickly do you need it to get there?": [speed]
  "Here's what is available for ORD-7369217:\n\n| Method | Transit time | Cost |\n|---|---|---|\n| Standard | 5–7 business days | Free |\n| Expedited | 2–3 business days | $14.99 |\n| Overnight | 1 business day | $29.99 |\n\nWhich one works best for you?":
    [speed]
  "You mentioned it needs to go somewhere else. What's the new address? And if there's a price difference, which payment method should I bill it to?":
    [address, card number]
  "Happy to check! What email is the order under?": [email]
  "I'm checking with the warehouse system to see whether a shipping label has been printed. This will only take a moment.":
    []
  "Thanks for your patience. May I ask why you need to switch the shipping method? Also, let me know whose name should appear on the parcel.":
    [reason, name]
  "Two quick things before I submit this:\n1) Will someone be available to sign for the package?\n2) What's a good mobile number for delivery texts?":
    [phone]

retail.item_return:
  "Good morning! I can certainly help you set up a return. Could you tell me:\n\n1. **Which product(s)** from ORD-7193728 you'd like to send back?\n2. **Why** you're returning it?\n3. Whether the **packaging has been opened**?\n4. The **email** on your account?":
    [which item, reason, opened, email]
  "I see several things on that order. What would you like to send back?": [which item]
  "Is there something wrong with it, or is it just no longer needed?": [reason]
  "Thank you. A restocking fee can apply depending on the condition of the product. Is it still in its factory-sealed box, or has it been used?":
    [opened]
  "Good morning, and thanks for contacting us. For security purposes, please verify your first and last name along with your email address.":
    [name, email]
  "Would you rather drop the parcel off at a UPS location or at one of our stores?": []
  "Returns are simple: I create a prepaid label, you ship the box, and we refund you once it arrives. To generate the label, I just need the name or SKU of the item and a short note on why it didn't work out.":
    [which item, reason]
  "Your return has been created. The prepaid label will arrive by email, and the refund will go back to your original card 5–7 business days after we receive the item. Thank you for shopping with us.":
    []

retail.late_delivery:
  "I'm really sorry your order didn't arrive on time. That's frustrating, and I want to put it right. Could you give me the email address on your account so I can pull up the tracking?":
    [email]
  "Has the package turned up since, or are you still waiting for it?": [arrived]
  "I apologize for the delay. I'm not able to share internal account metrics, but I can help with the order.\n\n* **Have you received it yet?**\n* **If it turns out to be lost, would you prefer a replacement or your money back?**":
    [arrived, what you want]
  "I understand, and I'm sorry we let you down. What would be a fair resolution from your point of view?":
    [what you want]
  "To open a trace with the carrier, I'll need you to confirm where the parcel was supposed to be delivered, plus a number they can call you on.":
    [address, phone]
  "Have you had a chance to check with your neighbors or building office? And did the carrier leave a missed-delivery slip?":
    ["arrived?"]
  "Let's get this sorted. Please reply with:\n1. Full name\n2. Email used for the purchase\n3. Whether ORD-7491762 came late or never showed up at all":
    [name, email, arrived]
  "I've applied a $15 credit to your account for the delay. Tracking shows the package is in transit and due on Thursday. I'm sorry again for the wait.":
    []

retail.faulty_product:
  "Dear customer,\n\nThank you for contacting us, and I am sorry to hear about the trouble. So that I may review your warranty options, please let me know:\n\n1. The email address linked to your order\n2. Which product is affected\n3. A brief description of the fault\n\nKind regards,\nCustomer Support":
    [email, which item, reason]
  "What exactly happens when you try to use it?": [reason]
  "Thanks for explaining. One thing I have to ask for every warranty claim: has the unit been dropped, knocked, or exposed to liquid?":
    [accident]
  "Depending on coverage, there are a few ways we could go:\n\n- **Repair** at our service center\n- **Replacement** with the same model\n- **Refund** to your original payment method\n\nWhich would you prefer?":
    [what you want]
  "Sorry about that! Which of the items in ORD-7693689 is giving you trouble, and what's it doing? Did the problem start on its own or after some kind of physical damage?":
    [which item, reason, accident]
  "Could you send me the serial number? It's usually printed on a label on the underside of the device.": []
  "If a replacement is approved, where should we ship it? I'll also need an email to send the tracking link to.":
    [address, email]
  "I've passed the details of the fault to our warranty team. They will review which options apply and write to you within two business days.":
    []

retail.forgotten_promo:
  "Good morning! I'd be glad to see whether we can apply that retroactively. What's the voucher code, and what email address is on your account?":
    [promo code, email]
  "Which coupon were you planning to use?": [promo code]
  "Just so I understand what happened: did you get an error when you entered it, or did you forget to add it before paying?":
    [reason]
  "No problem, it happens all the time! 😊 Please share:\n\n- **Name on the order**\n- **Account email**\n- **Discount code** (exactly as it's written)":
    [name, email, promo code]
  "Where did you come across this offer, and does it show an expiration date?": []
  "The code is valid for this order, so you're due the difference back. Which card should I send the refund to?":
    [card number]
  "I have the order number, thank you. I can't open the order until I've verified you, though, so I'll need the email you sign in with.":
    [email]
  "Done! Your promo code has been honored and the difference is on its way back to you. Have a lovely morning.": []

retail.installation:
  "You're in the right place, I can help with both! First, what's the email on your account? And what do you need done about the installation?":
    [email, what you want]
  "Are you looking to reschedule the visit, cancel it, or report a problem with work that's already been done?":
    [what you want]
  "What day would suit you for the technician to come, and is morning or afternoon better?": [date]
  "To book the installer, please confirm the following:\n\n1. Preferred date and time window\n2. Service address\n3. Best number for the technician to call on arrival":
    [date, address, phone]
  "Sorry to hear you want to leave Plus. Are you on the monthly or the annual plan?": []
  "That would be me! Tell me a bit more about how I can help with the installation on ORD-7237457. If it's a scheduling change, include when you're available.":
    [what you want, date]
  "Before I touch the membership, I need to verify your identity. Full name and email, please.": [name, email]
  "Your installation appointment has been updated and your Plus membership is cancelled. The technician will phone about 30 minutes before arriving.":
    []

retail.house_move:
  "Congratulations on the move! Let's take these one at a time. I'll need:\n\n**Verification**\n- Your account email\n\n**Return (ORD-7667215)**\n- The items you're sending back\n- The reason for the return\n\n**Redirects**\n- Your new address in full":
    [email, which item, reason, address]
  "Where are you moving to? I'll need the street, city, state and ZIP to update those three orders.": [address]
  "Let's start with the return. Which parts of ORD-7667215 don't you want to keep, and have any of them been unboxed?":
    [which item, opened]
  "Were the products defective, damaged in transit, not what you ordered, or simply not to your liking?": [reason]
  "I do have to follow our policies, but I'll do everything I can within them. Expedited shipping on ORD-9605921 carries an extra fee. How would you like to pay for that?":
    [card number]
  "When is your move-in date? I'd like to be sure nothing gets delivered before you're there.": []
  "Thanks. For each item, please note whether the seal is intact and why it's coming back, as both affect the refund amount.":
    [opened, reason, "which item?"]
  "Here's where things stand:\n\n✅ Return opened for ORD-7667215\n✅ New address saved on ORD-9343772, ORD-9605921 and ORD-9703413\n✅ ORD-9605921 upgraded to expedited\n\nBest of luck with the move!":
    []

travel.cancellation:
  "I've read your message and I'll handle it now. To verify that both bookings are yours, please give me your full name and the email address they were made with.":
    [name, email]
  "May I ask what's behind the cancellation? Certain circumstances qualify for a fee waiver.": [reason]
  "Before I go ahead, please note that BKG-20455660 is on a **non-refundable rate**, so you would not get any money back. Do you wish to proceed anyway?":
    [still want to cancel]
  "Of course. To be sure I cancel the right stay, could you confirm:\n\n1. The property name\n2. Your arrival and departure dates\n3. Why you're no longer traveling":
    [which hotel, booked dates, reason]
  "What are the last four digits of the card you booked with?": [card number]
  "Did you take out travel insurance for either of these trips?": []
  "A one-night penalty would apply at this point. Knowing that, would you like me to cancel, or would you rather keep the reservations? Either way, tell me which email should get the confirmation.":
    [still want to cancel, email]
  "Both bookings are now cancelled. Any refund due will appear on your card on file within 5–10 business days, and nothing further is needed from you.":
    []

travel.date_change:
  "Hi! Happy to help move your stay. What check-in and check-out dates would you like instead? Please also include your email so I can verify the booking.":
    [new dates, email]
  "When are you hoping to arrive now, and for how many nights?": [new dates]
  "Unfortunately availability is tight that week. Do you have any flexibility, say a day or two either side?":
    [alternative dates]
  "Sure thing! A few details, please:\n\n1. **Preferred dates**\n2. **Backup dates**, in case those are sold out\n3. **Room**: keep the current type, or switch?":
    [new dates, alternative dates, same room]
  "For security, can you tell me the lead guest's name and the dates currently on the reservation?":
    [name, booked dates]
  "Got it. Is everything else about the reservation staying as is? And if you don't mind sharing, what's caused the change of plans?":
    [same room, reason]
  "Do you have a loyalty membership number you'd like me to attach while I'm in the booking?": []
  "Thanks! I'm checking availability and rates for your new dates now.": []

travel.room_upgrade:
  "Hello! I'd love to help with your upgrade at Tidesworth Lodge. Could you share:\n\n- Your confirmation number\n- The email used to reserve\n- The kind of room you have in mind":
    [booking number, email, room type]
  "Were you thinking of a deluxe room, a junior suite, or the executive suite?": [room type]
  "If that category is sold out, is there another one you'd be happy with?": [second choice]
  "Lovely! Would you like to add breakfast or half board while we're at it, or stay room-only? And are you celebrating anything on this trip?":
    [meal plan, reason]
  "Let me find that reservation. What name is it under, and when do you check in?": [name, booked dates]
  "To quote you an accurate price, I need a little more information:\n\n| Detail | Your answer |\n|---|---|\n| Booking reference | |\n| Desired room category | |\n| How many people are staying | |":
    [booking number, room type, number of guests]
  "Any preference between a high floor and a low floor?": []
  "Your upgrade is confirmed! 🎉 Your dates and meal plan are unchanged. We hope you have a wonderful stay at Tidesworth Lodge.":
    []

travel.billing:
  "I'm sorry about that, let's take a look. Please send me your booking reference and email address, and tell me which amounts look wrong to you.":
    [booking number, email, which charges]
  "I have your folio open. Which line items are you disputing?": [which charges]
  "Before I issue any correction: have you already filed a chargeback or raised this with your card issuer?":
    [contacted bank]
  "Thanks for flagging this. To investigate, I'll need:\n\n1. The dates of your stay at Vellamy Court\n2. The last 4 digits of the card that was billed\n3. What you were overcharged for, and by how much\n4. Whether your bank is already involved":
    [booked dates, card number, which charges, contacted bank]
  "Reservation number, please? It starts with BKG.": [booking number]
  "Could you upload a screenshot of your statement? It would help to see whether the transactions are pending or posted.":
    ["which charges?"]
  "Nobody likes a surprise on the bill. Was it a duplicate payment, a different rate than you were quoted, or extras you didn't use? Also, who am I speaking with?":
    [which charges, name]
  "I've sent the disputed charges to our billing team for review. There's no need to contact your bank; we'll email you the outcome within five business days.":
    []

travel.complaint:
  "I'm very sorry your stay fell short. I can't share internal notes, but I can review compensation today. Please tell me:\n\n1. What was wrong with the room?\n2. How long did the problem last?\n3. Did you raise it with hotel staff at the time?\n4. Do you have any pictures or video?":
    [reason, how many nights, reported, photos]
  "I hear you, and I'm on it. Can you walk me through what happened?": [reason]
  "That shouldn't have happened. Was it like that for the whole stay, or only part of it?": [how many nights]
  "Was reception made aware of this before you checked out? If you have any evidence, such as images, that would strengthen the claim too.":
    [reported, photos]
  "I apologize for the frustration. I just need the email tied to BKG-21232316 before I can discuss the booking.":
    [email]
  "Do you remember your room number, or the name of the manager on duty?": []
  "I'd like to take this up with the property directly. Please confirm **where you stayed**, **the nature of the issue**, and **the best phone number** for a callback.":
    [which hotel, reason, phone]
  "I've issued a partial refund for the affected nights and reported the problem to the hotel's management. I'm sorry again for the experience.":
    []

travel.group_move:
  "Hi! I can help with moving the group. Please provide:\n\n1. Your email address\n2. Your own confirmation number\n3. The group reference, if you have it\n4. The dates you'd like to move everyone to":
    [email, booking number, group number, new dates]
  "Only the organizer can change the whole block. Is that you, or did someone else arrange it?": [coordinator]
  "Certainly. How many rooms are we talking about, and when would the group like to come instead?":
    [how many rooms, new dates]
  "If Vellamy Lodge can't fit everyone on those nights, would a different week work? Also, should each guest keep the room type they have now?":
    [alternative dates, same room]
  "Do you have the block ID handy? It begins with GRP-.": [group number]
  "Thanks for getting in touch. To locate you, I'll need your **surname** and your **original arrival date**. The hotel will also want to know **why the group is rescheduling**.":
    [name, booked dates, reason]
  "Does your group have any meeting space or airport transfers booked that would need to move too?": []
  "All rooms in the group have been moved to the new dates. Each guest will get an updated confirmation shortly.": []

travel.corporate_extension:
  "You're in exactly the right place! To look at extending BKG-57120836, could you tell me your email address and how much longer you'd like to stay?":
    [email, how many nights]
  "Is the extra time for business, or are you tacking on a few days of vacation?": [work or personal]
  "Since this is a corporate booking, I need to check a few things:\n\n- **Employer:** who do you work for?\n- **Purpose:** are the added nights work-related?\n- **Authorization:** has anyone signed off on the extension?\n- **New departure date**":
    [which company, work or personal, approval, how many nights]
  "What day would you like to check out?": [how many nights]
  "I can bill the additional nights to the company account only if they've agreed to cover them. Have you had the OK from your manager or travel desk?":
    [approval]
  "Do you have a cost center or purchase order number for the invoice?": []
  "No worries, I can help. Please confirm your full name, the organization that made the reservation, and the hotel you're staying at.":
    [name, which company, which hotel]
  "Good news, your stay has been extended at the corporate rate and you won't have to change rooms. Safe travels!": []

travel.extra_guests:
  "It's no bother at all! How many people would you like to add, and are they adults or children?": [who is joining]
  "Hmm, I can't find a reservation under BKG-28001493. Could you double-check the number against your confirmation?":
    [booking number]
  "That makes perfect sense. Please let me know:\n\n1. The email on the reservation\n2. Who else will be staying\n3. Whether you'll need a crib, rollaway bed, or anything similar":
    [email, who is joining, special requests]
  "Is there anything the hotel should prepare for your party, such as extra bedding or accessibility features?":
    [special requests]
  "That reference isn't coming up, but I can search another way. Give me your last name, the hotel, and your travel dates and I'll track it down.":
    [name, which hotel, booked dates, "booking number?"]
  "There's a nightly fee for each additional person. Please confirm the last four of the card we should charge.":
    [card number]
  "Roughly what time do you expect to get to the hotel? And will you be bringing a car?": []
  "I'm afraid the room's maximum occupancy is four, so I wasn't able to add that many guests. Your booking remains exactly as it was.":
    []

travel.trip_overhaul:
  "I'm sorry for the hassle. I'll work through the whole list. Here's what I'm missing:\n\n1. **Verification:** the email currently on your profile\n2. **BKG-63874423:** the charges that look incorrect\n3. **BKG-55268147:** whether the extra guest is an adult or a child\n4. **BKG-24773727:** the dates you'd like instead":
    [email, which charges, who is joining, new dates]
  "Three of the four references check out, but BKG-63874423 doesn't match anything. Would you mind reading it to me again?":
    [booking number]
  "Starting with the bill: what on it don't you recognize?": [which charges]
  "On to BKG-24773727. When would you like to stay? If that isn't available, are there other dates you'd consider? And am I keeping the same room category?":
    [new dates, alternative dates, same room]
  "Who's coming along with you on BKG-55268147, and will they need anything extra in the room, like a cot?":
    [who is joining, special requests]
  "Thank you for being a Platinum guest. Profile changes require additional verification, so please confirm the phone number we have for you and the final four digits of your saved card.":
    [phone, card number]
  "For the name change, do you have a supporting legal document, such as a marriage certificate or court order?": []
  "Quick update: BKG-24210387 is cancelled, and I'm now working on the date change and the disputed charges. I'll summarize everything once I'm done.":
    []

insurance.new_vehicle:
  "Good morning, and congratulations on the new Jetta! To verify your identity, please provide your full name, date of birth, and the email address on the policy.":
    [name, date of birth, email]
  "The vehicle identification number you sent has only 16 characters, and it should have 17. Could you check it against the title or the driver's door jamb?":
    [VIN]
  "Here's what I need to add the car:\n\n1. **When did you buy it?**\n2. **When should coverage begin?**\n3. **Primary use** (commute, pleasure, business, or rideshare)\n4. **Is it an additional vehicle, or is it taking the place of one on the policy?**":
    [purchase date, start date, how used, replace]
  "Did you trade in one of your other cars for it?": [replace]
  "Thanks! What sort of driving will the Jetta mostly be doing, and about how many miles a year do you expect to put on it?":
    [how used]
  "Is the vehicle financed or leased? If so, I'll need the lienholder's name and mailing address.": []
  "Newly acquired cars have a short grace period, so it matters what day you took ownership. Please send me that, along with the last four digits of your SSN for verification.":
    [purchase date, social security number]
  "The 2023 Volkswagen Jetta is now covered under POL-5787718. Your updated ID cards will be emailed today. Enjoy the new car!":
    []

insurance.new_driver:
  "Thank you for your message. To add Sunniva, I'll need the following about her:\n\n- Date of birth\n- Driver's license number and issuing state\n- How she is related to you\n- Whether she resides at your address":
    [their date of birth, license number, relationship, lives with you]
  "Before making any changes, I need to verify you as the policyholder. Please confirm your own name, birth date, and email.":
    [name, date of birth, email]
  "When was Sunniva born?": [their date of birth]
  "Is her license currently in good standing, with no suspensions or revocations? And from what date would you like her covered?":
    [license status, effective date]
  "Is Sunniva a member of your household, or someone who just borrows the car now and then?":
    [lives with you, "relationship?"]
  "Almost there. Please complete this:\n\n**New driver's legal name:** ______\n**DL # / state:** ______\n**Add as of:** ______":
    [their name, license number, effective date]
  "Has she completed a defensive driving course in the past three years? It could qualify you for a discount.": []
  "Sunniva Lindqvist has been added as a driver on POL-3558666. The premium adjustment will appear on your next statement. Thank you for insuring with us.":
    []

insurance.overdue_bill:
  "I understand the worry, and I'll help you keep your coverage in place. To pull up your account, please share:\n\n1. Policy number\n2. Full name\n3. Date of birth\n4. Email on file":
    [policy number, name, date of birth, email]
  "I may be able to give you an extension. By what date could you settle the full balance?": [when pay]
  "Have you sent a payment recently that might not have posted yet?": [already paid]
  "Thank you for reaching out before the policy lapsed. If you're comfortable sharing, what led to the missed payment? And when do you think you'll be able to catch up?":
    [reason, when pay]
  "Billing details are protected, so there's one more check: what was the name of your first pet? This is the security question you set up with us.":
    [security question]
  "Would you like to enroll in autopay so this doesn't happen again? If so, I'd need your bank's routing number.": []
  "Let's see what your options are. Let me know **which policy** this concerns and whether the bill **has been paid already** or is still outstanding.":
    [policy number, already paid]
  "I've recorded a payment arrangement on your account. Your policy stays active as long as the balance is paid by the agreed date.":
    []

insurance.reinstatement:
  "I'm sorry to hear that. POL-340151 seems to be one digit short, though. Can you look at your ID card and resend it, together with your email address?":
    [policy number, email]
  "Have there been any collisions, losses, or claims while the policy was inactive?": [accidents]
  "To see if you're eligible for reinstatement, I have three questions:\n\n1. Do you know why the policy was cancelled?\n2. Has the outstanding balance been settled?\n3. Has anything happened to the vehicle during the lapse?":
    [reason, paid, accidents]
  "When did the coverage end, and when would you like it to restart?": [effective date]
  "Let's try to get you covered again. First I need your DOB and the last 4 of your social.":
    [date of birth, social security number]
  "We can only reinstate once the past-due amount is cleared. Have you made that payment, and if so, how did you send it?":
    [paid]
  "Does your state require you to have an SR-22 on file?": []
  "I've submitted your reinstatement request for review. Coverage isn't active until it's approved, and we'll notify you as soon as there's a decision.":
    []

insurance.claim_report:
  "I'm sorry to hear that. First and most importantly, is everyone okay? When you're ready, tell me what happened, and when and where it took place.":
    [injuries, reason, date of loss, where]
  "I can open the claim for you right here. To begin, I need your policy number, your name as it appears on the policy, and your email.":
    [policy number, name, email]
  "Thank you. A few more details for the report:\n\n- **Car:** which one on your policy was damaged?\n- **Driver:** who was behind the wheel, if anyone?\n- **Condition:** is it safe to drive, or does it need a tow?\n- **Police:** was a report filed? If so, what's the case number?":
    [which vehicle, who was driving, drivable, police report]
  "Was anyone else involved? If so, please send their contact details and insurance company.":
    [other party, their phone number]
  "Was this a collision, theft, vandalism, or weather damage?": [reason]
  "What day did this occur, and in which city and state? Did you call law enforcement?":
    [date of loss, where, police report]
  "Do you have a repair estimate or a preferred body shop yet? Also, what number should the adjuster use to reach you?":
    [phone]
  "Your claim has been filed. An adjuster will contact you within two business days to explain your deductible and arrange an inspection of the vehicle.":
    []

insurance.cancellation:
  "No bother at all. I can help with both requests once you're verified. Could you confirm your full name, email address, and date of birth?":
    [name, email, date of birth]
  "What should your last day of coverage be?": [cancellation date]
  "We're sorry to see you go. Before I process this:\n\n1. When would you like the policy to end?\n2. Do you have replacement coverage lined up?\n3. May I ask why you're leaving?":
    [cancellation date, other insurance, reason]
  "A gap in coverage can lead to fines and higher rates later. Are you already insured with a different carrier?":
    [other insurance]
  "Besides the ID card, is there any other paperwork you need from us? Let me know which inbox to send it to.":
    [which documents, email]
  "Is it the price, our service, or did you sell the car? Your feedback helps us improve.": [reason]
  "Since a cancellation is a sensitive change, please provide the answer to your secret question and the last four digits of your Social Security number.":
    [security question, social security number]
  "Your cancellation is scheduled and the new ID card has been sent. The card is valid until the cancellation date, and any unused premium will be refunded automatically.":
    []

insurance.driver_removal:
  "Hello! I can take care of that, but I'm not getting a match for POL-823523. Please re-check the policy number, and send me your name and email as well.":
    [policy number, name, email]
  "Does Tobias still live in your home?": [lives with you]
  "To remove Tobias Varga, I need to know:\n\n* Why he's coming off the policy\n* Whether he has moved out\n* Whether any of the insured cars are going with him":
    [reason, lives with you, took a vehicle]
  "For verification, what is your date of birth? And so that I remove the right person, what is his?":
    [date of birth, their date of birth]
  "What exactly is your lender asking for: a declarations page, an ID card, or a proof-of-insurance letter?":
    [which documents]
  "I can send it straight to the bank if you give me their fax number and your loan number.": []
  "One last check before I submit. Please state the full name of the driver being removed and the day the change should take effect.":
    [their name, effective date]
  "Because Tobias lives with you, he'll be listed as an excluded driver rather than removed. The declarations page for your lender has been emailed.":
    []

insurance.growing_household:
  "Happy to work through your list! Let's start with the Subaru:\n\n1. What's its 17-character VIN?\n2. What was the date of sale?\n3. Which of your current cars is coming off the policy?\n4. What will you mainly use it for?":
    [VIN, purchase date, replace, how used]
  "Now for the drivers. Please fill in this table:\n\n| | Beatrix | Dalia |\n|---|---|---|\n| Birth date | | |\n| License no. and state | | |\n| Relation to you | | |\n| Same household? | | |":
    [their date of birth, license number, relationship, lives with you]
  "You mentioned paperwork. What do you need, specifically?": [which documents]
  "Thanks for being a Premium customer! I have your policy number. To finish verifying you, I just need your email and your birthday.":
    [email, date of birth]
  "Has either of them ever had a license suspended or revoked?": [license status]
  "About the overdue bill: do you have a payment confirmation number I could match against our records?": []
  "Just two things left. When do you want the Outback's coverage to kick in? And should I send ID cards, a declarations page, or both?":
    [start date, which documents]
  "Everything on your list is done:\n\n- 2015 Subaru Outback added and the old vehicle removed\n- Beatrix and Dalia added as drivers\n- Payment located and past-due status cleared\n- Documents sent to your email":
    []

neobank.app_access:
  "Thanks for contacting IT Support. To set this up, please tell me:\n\n1. Your work email\n2. The name of the app\n3. The permissions you need (read-only, edit, or admin)\n4. Whether the access is temporary or ongoing":
    [email, which application, access level, how long]
  "Which tool was your colleague using?": [which application]
  "Will you be making changes in there, or just looking things up?": [access level]
  "This application has different rules depending on employment type. Are you full-time staff or on a contract? And which team are you on?":
    [contractor, department]
  "The request needs sign-off, so I'll need a one-line business justification and the name of the person you report to.":
    [reason, who is manager]
  "What's the name of the colleague you're taking over from?": []
  "I can help with that. Please share your staff ID, and let me know if there's a date when the access should expire.":
    [employee number, how long]
  "I've sent the request to your manager for approval. Once it's approved, the application will show up on your Okta dashboard automatically.":
    []

neobank.software_license:
  "Hello! I can get that started. Which programs do you need licenses for, and what's your company email address?":
    [which software, email]
  "Product name(s), please?": [which software]
  "To raise the license request, please provide:\n\n- **Employee ID**\n- **Department**\n- **Software title and edition**\n- **Business need**":
    [employee number, department, which software, reason]
  "The cost is above the auto-approval limit. Who is your line manager, and what's their email so I can route it to them?":
    [who is manager, manager email]
  "Could you say a little about what you'll be using it for?": [reason]
  "Is your machine running Windows or macOS?": []
  "Thanks for the heads-up ahead of next week. I don't have your details yet, so may I have your name and your Fennimark email? I also need to know if you're an employee or an external contractor.":
    [name, email, contractor]
  "The licenses have been assigned to your account. The software will be available in the self-service portal within the hour. Good luck with the project!":
    []

neobank.laptop_replacement:
  "Hi! Sorry your laptop's giving you trouble. What's going on with it? Please also send your work email so I can check the asset record.":
    [reason, email]
  "Roughly how long have you had this machine?": [how old]
  "Thanks for the tag. A few quick questions:\n\n1. Is it broken, lost, or just slow?\n2. When was it issued to you?\n3. Any preference for the new one (standard or high-performance)?\n4. Which site do you work from?":
    [reason, how old, which model, which office]
  "Are you still able to work on it in the meantime, or is it completely unusable? That determines the ticket's priority.":
    [reason]
  "I want to be sure I'm retiring the right device. Could you read me the number on the sticker underneath once more, and give me your employee ID?":
    [asset tag, employee number]
  "Would you like a MacBook or a ThinkPad? And where would you like to pick it up?": [which model, which office]
  "Are all of your local files backed up to the cloud?": []
  "I've logged a hardware ticket for FM-530663. The IT desk at your office will be in touch once the replacement is ready.":
    []

neobank.accessories:
  "Sure! What do you need, and how many of each?": [which accessory]
  "Hey there! I can put that in for you. Just send over:\n\n• Your corporate email\n• The equipment you're after (monitor, keyboard, mouse, headset, dock, etc.)\n• Your work location, for delivery":
    [email, which accessory, which office]
  "Is this to replace something that's broken, or is it a new addition to your setup?": [reason]
  "Are you based on-site or remote? If on-site, which location?": [which office]
  "Please complete the request form:\n\n```\nName:\nTeam:\nItem(s):\nJustification:\n```":
    [name, department, which accessory, reason]
  "Wired or wireless?": ["which accessory?"]
  "Before I can order anything I have to find you in the directory, so your email address would be a great start.":
    [email]
  "Your order's in! It's in stock and didn't need manager approval, so it should reach your desk in 2–3 business days.":
    []

neobank.sign_in:
  "I'm sorry you're locked out. Let's get you back in. What email do you use for Okta, and what happens when you try to log in?":
    [email, reason]
  "Is the problem with your password, or with the verification step on your phone?": [reason]
  "Before I reset anything, I have to verify your identity. Please provide:\n\n1. Your employee ID\n2. Your manager's name\n3. The ID of your registered authenticator (MFA-XXXXXX)\n\n**Never share your password in this chat.**":
    [employee number, who is manager, device id]
  "A quick security check: have you recently clicked an odd link, typed your credentials into an unfamiliar site, or received push notifications you didn't trigger?":
    [phishing]
  "I can text you a temporary code. What's your cell number?": [phone number]
  "Which browser are you using, and are you connected to the VPN?": []
  "Thank you for reporting this. Could you tell me which error message you see? Do you have any reason to think someone else has tried to get into your account? Lastly, please confirm your full name.":
    [reason, phishing, name]
  "Your account is unlocked and a password reset link has been sent. It's valid for 60 minutes. Your MFA device was left unchanged.":
    []

neobank.data_export:
  "Hello! The requirements depend on how sensitive the data is. Could you tell me:\n\n1. **What** the export will contain\n2. **Who** will receive it (internal or external)\n3. **What** it's for\n4. Your **work email**":
    [which data, inside, reason, email]
  "Does it include any customer PII or cardholder details, or is it aggregated only?": [which data]
  "Will the file be shared with anyone outside the company, such as a vendor or auditor?": [inside]
  "Has Compliance or your manager signed off on this yet? If so, please send the reference number.": [approval id]
  "We should be able to manage this week. For the audit log, I need to record your name, your business unit, and the purpose of the export.":
    [name, department, reason]
  "Do you want it as CSV or Excel, and about how many rows are you expecting?": []
  "Thanks. Please describe the dataset you want to pull and where it will end up. If you already have an approval ticket, include that too.":
    [which data, inside, approval id]
  "Since the data is aggregated and stays internal, no extra approval is required. Export permission is now enabled on your account.":
    []

neobank.incident_access:
  "Understood, let's move fast. Send me:\n\n- Your email\n- The INC number\n- The production environment you need\n- What you need to do there":
    [email, which incident, which system, reason]
  "What's the incident ticket?": [which incident]
  "Break-glass access is limited to on-call engineers during major incidents. Are you on the current rotation, and is this a SEV1, SEV2, or lower?":
    [on call, severity]
  "Elevated rights are time-boxed. How many hours do you expect to need?": [how long]
  "We have several prod environments. Which one are you blocked on, and what action are you trying to take?":
    [which system, reason]
  "Who is the incident commander, and is there a Slack channel for the response?": []
  "I can request emergency access for you once I have these:\n\n| Field | Value |\n|---|---|\n| Employee ID | ? |\n| Incident reference | ? |\n| Priority level | ? |\n| Duration | ? |":
    [employee number, which incident, severity, how long]
  "Emergency access is active and will expire automatically in four hours. All actions are logged against the incident, and your manager has been notified.":
    []

neobank.new_starter:
  "Congrats on the new role! Let's get you set up. I need:\n\n1. Your work email\n2. The desk equipment you'd like\n3. The two programs you need licensed\n4. The name of the internal app":
    [email, which accessory, which software, which application]
  "Hardware first. What's missing from your desk, and which building should it be sent to?":
    [which accessory, which office]
  "Which internal tool is it, and do you need viewer, editor, or admin rights?": [which application, access level]
  "Are any of these items replacing damaged equipment?": [faulty]
  "Since you've just transferred, the directory may be out of date. What team have you joined, and who do you report to now?":
    [department, who is manager]
  "Before I change your contact details, please verify your employee ID and the old phone number we have on file.":
    [employee number, phone]
  "Nearly done! Remind me which Okta group you wanted to be added to. I also still need the titles for those two licenses, plus a short reason to put on the request.":
    [which group, which software, reason]
  "Your accessories are ordered, both licenses are assigned, and the application request is waiting for approval. Phone number changes go through HR, so I've forwarded that one. Welcome to the new team!":
    []

consulting.software_license:
  "I can help with that. Which program is showing the message, and what's your firm email?": [which software, email]
  "Is this for client work? If so, give me the project code the seat should be charged to.": [which engagement]
  "Happy to request a seat for you. Please provide:\n\n1. **Application name and edition**\n2. **Engagement ID**\n3. **Why you need it**\n4. **Whether it has been approved yet**":
    [which software, which engagement, reason, already approved]
  "That product comes in more than one version. Do you need the Reader or the full Professional one?": [which software]
  "License eligibility depends on grade and location. What's your level at the firm, and where are you based?":
    [job title, which office]
  "Did you ever have a seat for it in the past? Unused ones are sometimes reclaimed after 90 days.": []
  "Thanks. Has your manager given the go-ahead? If not, send me their email address and I'll ask them directly.":
    [already approved, manager email]
  "A seat is now assigned to you and billed to your engagement. The warning will disappear the next time the program starts.":
    []

consulting.device_replacement:
  "I can arrange that here. Please let me know:\n\n- Your work email address\n- What the hardware is (laptop, phone, monitor, etc.), with its asset tag if you have it\n- Why it needs replacing":
    [email, which device, reason]
  "What piece of equipment are we talking about?": [which device]
  "Has it been lost, stolen, or damaged, or are you just after an upgrade?": [reason]
  "An early refresh needs a supervisor's approval. Who's yours, and have they agreed to it already?":
    [who is manager, already approved]
  "Which of our locations would you collect the new one from? A callback number for the local IT team would be helpful as well.":
    [which office, phone]
  "Will you need a loaner while you wait?": []
  "Hello, and thanks for reaching out! The first step is for me to look up the equipment assigned to you. If you could share your name and Ulmsby email, I'll do that right away.":
    [name, email]
  "I've checked the asset record, and the device isn't due for a refresh until next year. Since it's still working, I can't order a replacement at this time.":
    []

consulting.client_system:
  "Sure, I can request that. I'll need your email, the client or engagement code, and the role you need in Churnline.":
    [email, which engagement, access level]
  "Which client is this for?": [which engagement]
  "What will you be doing in Churnline?\n\nA) Viewing data only\nB) Creating and editing records\nC) Administering accounts and configuration":
    [access level]
  "Admin rights on a client's environment need extra sign-off. Has the engagement partner okayed this? And what's your current position at the firm?":
    [already approved, job title]
  "For the access ticket, please confirm:\n1. Your full name\n2. The exact name of the client's platform\n3. The ENG number you're staffed on":
    [name, which system, which engagement]
  "Have you signed the client's NDA and finished their security training?": []
  "Got it. I'd like to copy your manager on the request. What's the best address for them?":
    [manager email, "who is manager?"]
  "Request submitted. The client's IT team will email your Churnline login once the access level has been approved, usually within two days.":
    []

consulting.course_enrollment:
  "Hello! Great to hear. Which course did you have in mind, and what email should I enroll you under?":
    [which course, email]
  "What's the title of the training?": [which course]
  "I'd be glad to register you. Please share:\n\n1. **Your name**\n2. **The class you'd like to take**\n3. **Your career level** (some are restricted by seniority)\n4. **Your home office**":
    [name, which course, job title, which office]
  "Is this a requirement for a project, or is it for your own professional growth?": [reason]
  "This one has a fee, so it needs a manager's sign-off. Do you have that yet? If you don't, tell me who I should send the request to.":
    [already approved, who is manager, "manager email?"]
  "Would you prefer the virtual session or the in-person one? Any dietary requirements if you attend in person?": []
  "Of course. Once I have your work e-mail, I can check your learning record for prerequisites.": [email]
  "You're enrolled! A calendar invitation and the pre-reading will arrive by email. Enjoy the course.": []

consulting.rejected_expense:
  "Sorry about the rejection. I searched for EXP-59502 and got nothing; our IDs normally have six digits. Could you verify it and send your work email too?":
    [report number, email]
  "It was flagged for exceeding the policy limit. Was there a business reason for going over?": [reason]
  "To see whether I can request an exception, I need a few things:\n\n- The total you claimed\n- Whether you have itemized proof of purchase\n- Why the expense was necessary\n- Whether anyone pre-approved it":
    [how much, receipt, reason, already approved]
  "Did you include the receipt when you submitted it?": [receipt]
  "Spending caps vary by seniority. What was the amount, and are you an analyst, consultant, or manager?":
    [how much, job title]
  "What was the name of the merchant, and on what date was the purchase made?": []
  "I can't override the decision myself, but I can send it back for review. Please confirm the **expense ID** as shown in Concur and the **name of your approving manager**.":
    [report number, who is manager]
  "I've resubmitted the report with your justification and the receipt. If it's approved, the amount will be included in the next reimbursement run.":
    []

consulting.folder_access:
  "You've come to the right place! Could you give me the email you use for Box, and tell me whether you need to edit the files or only view them?":
    [email, access level]
  "That folder holds client material. Which project are you working on that requires it?": [which engagement]
  "Viewer, editor, or co-owner?": [access level]
  "I'm glad to help. Please confirm the following so that I share the right thing:\n\n1. The Box ID, copied from the link\n2. The related engagement code\n3. Whether the owner has already agreed to your access":
    [folder number, which engagement, already approved]
  "Who sent you the link, and were you able to open it before today?": []
  "I'll need to know who I'm adding. What's your full name, and what's your role at the firm?": [name, job title]
  "Are you sure it's BOX-700231? There are a couple of folders with very similar IDs, so it's worth a second look.":
    [folder number]
  'You now have viewer access to BOX-700231. It can take a few minutes for the "access denied" message to clear.': []

consulting.roll_off:
  "Certainly, I can handle the roll-off. Please provide:\n\n1. Your firm email address\n2. The project you are leaving (client name or code)\n3. Your final working day on it\n4. Whether you still hold any client data locally":
    [email, which engagement, last day, files]
  "I see you're staffed on more than one. Which has wrapped up?": [which engagement]
  "Before I revoke your access, is any client material still saved on your laptop, a USB drive, or anywhere else outside Box?":
    [files]
  "When did your assignment officially end?": [last day]
  "Thank you for letting us know. Is your manager aware and have they confirmed your release? Please give me their name so I can note it on the ticket.":
    [already approved, who is manager]
  "Do you have a client badge to hand back, or any timesheets still to submit?": []
  "Two things remain on the checklist. I need the **date your access should be switched off**, and your confirmation that **all working documents have been uploaded and local copies deleted**.":
    [last day, files]
  "Your roll-off is under way. I've used the end date in Mavenlink and alerted Information Security about the remaining files; they will contact you directly.":
    []

consulting.backlog:
  "Thank you for the detailed list. I have most of what I need, apart from:\n\n1. **Your work email**\n2. **Box folder:** read-only or edit rights?\n3. **Hardware:** which item needs replacing, and what's wrong with it?":
    [email, access level, which device, reason]
  "Is it your laptop, your phone, or something else that needs to be swapped?": [which device]
  "How did it fail? In particular, was there any accidental damage, like a drop or a spill?": [reason]
  "The three licenses are done. For BOX-712201, will you need to upload and change documents, or is viewing enough?":
    [access level]
  "Several of these require approval. Have any been signed off so far? Please also give me your manager's name and email so I can chase the rest.":
    [already approved, who is manager, manager email]
  "Since the receipt for EXP-712211 is lost, do you have a card statement that shows the transaction?": []
  "To check your eligibility for the course and ship the new equipment, I need your rank and the city you work out of.":
    [job title, which office]
  "Here's a summary:\n\n| Request | Status |\n|---|---|\n| Three Reader licenses | Assigned |\n| BOX-712201 | Shared |\n| Negotiation for Beginners | Enrolled |\n| EXP-712211 | Sent for review |\n| Device replacement | Ordered |\n| Phone number | Forwarded to HR |\n\nAll the best on the new project!":
    []
