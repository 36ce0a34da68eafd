// General English for a support desk. Nothing here names a document or a company.

/** Among a dozen documents, such a word is often in just one, and would then look like strong evidence. */
export const STOP_WORDS = `
a about after again ago all almost already also always am an and another any anybody anyone anything are around as ask
asked at back be because been before being between both but by came can cannot come could d did do does doing done down
each either else even ever every everyone few find first five for found four from get gets getting give given go goes
going gone got had happen happens has have having he her here him his how i if in instead into is it its just keep keeps
know last let like ll lot m made make many may me might more most much must my myself need needed needs never next no
nobody not nothing now of off ok on once one only or other our out over own please put rather re really s said same say
says see she should since so some somebody someone something still such take taken tell than that the their them then
there these they thing things think this those three through to today tomorrow too took two under until up us use used
using ve very want wanted wants was way we went were what when where whether which while who whose why will with within
without would yes yesterday yet you your
`

/** A line for each meaning. An entry has one or two words. */
export const SYNONYMS = `
refund, reimburse, money back, repay, payout
fee, charge, cost, price
bill, charge, payment
pay, paid, payment
annual, yearly
discount, coupon, promo, promotion, voucher, sale, deal
overdue, past due, behind, owe, outstanding
installment, instalment, payment plan
declined, rejected, refused, denied
compensation, compensate, money back, goodwill
buy, bought, purchase, order
package, parcel, shipment, delivery
deliver, delivery, arrive
lost, lose, missing
courier, carrier
late, delay, overdue
return, send back, give back, take back, mail back
exchange, swap, trade, replace
defect, faulty, broken, dead, malfunction, stopped working, not working
damage, cracked, broken, scratch, dent, scuff
install, setup, set up, hook up, mount
installer, technician
appointment, schedule, reschedule
membership, member, subscription
booking, reservation, itinerary
hotel, property
child, children, kid
capacity, occupancy, max, maximum
dirty, unclean, cleanliness
noise, noisy, loud
complain, complaint, upset, unhappy
disabled, disability, accessibility
trip, travel, flight, fly
vehicle, car, auto, automobile
drive, driver
accident, crash, collision, wreck
theft, thief, stolen, stole
insurance, coverage, covered
proof, evidence
change, modify, modification, edit, amend, update
cancel, cancellation, terminate, call off, back out, pull out
reschedule, postpone, push back
extend, extension, more time, longer
reinstate, reactivate, restore, resume
add, addition
remove, removal, delete, drop, take off
enroll, enrol, enrollment, register, sign up, join
approve, authorize, sign off
verify, verification, confirm
escalate, hand over, pass on, involve
allowed, permitted, eligible, qualify
mandatory, required, compulsory
tier, level, segment
customer, buyer, shopper, client, guest
employee, staff, worker
manager, boss, supervisor
corporate, company, business, firm, employer
coordinator, organizer, organiser
onboarding, new hire, new employee, first day, newcomer, recruit
on leave, away, absent, sick, vacation, unavailable
departing, leaving, resign
training, course, class, workshop, seminar
engagement, project
expense, reimburse, reimbursement
access, permission, rights, privilege
document, file, folder, paperwork, papers
dashboard, chart, report, analytics
software, app, application, program, tool
laptop, computer, notebook, pc, machine
monitor, screen, display
phone, mobile, smartphone, cellphone
print, printer
license, licence, seat
password, credentials, login, log in, sign in
mfa, 2fa, two factor, authenticator
wi fi, wifi, wireless
internet, online, network
production, prod
incident, outage, emergency, offline
troubleshooting, not working, stopped working, freeze, crash
`

/** Policies speak of the class, people of the thing at hand. A word after the colon also finds those before it. */
export const KINDS = `
appliance: fridge, refrigerator, freezer, oven, stove, washer, dryer, dishwasher
vehicle: truck, suv, van, minivan, sedan, pickup, motorcycle
driver, household: spouse, wife, husband, son, daughter, mother, father, boyfriend, girlfriend
pet: dog, cat, puppy
pest: bedbug, insect, mice, rat
meal: breakfast, lunch, dinner, food, restaurant
transportation: shuttle, taxi, bus, train
weather: snow, rain, ice, storm, hail
hardware, device: laptop, computer, phone, monitor, equipment
vehicle: toyota, honda, ford, chevrolet, chevy, nissan, subaru, tesla, bmw, audi, porsche, ferrari, corvette, jeep, coupe, convertible
driver, household: partner, roommate, teenager, teen, nanny, brother, sister, parent, grandmother, grandfather
state: california, texas, florida, new york, illinois, ohio, georgia, arizona, washington, regulation, regulator, law, legal
claim, loss: accident, crash, collision, wreck, theft, stolen, vandalism, vandalized, windshield, rear ended, hit, deer, injured, hurt
dui: drunk, drinking, intoxicated, influence
violation: speeding, citation, offense
document: id card, insurance card, certificate, declarations, letter, printout, pdf
payment, billing: payday, premium, afford, bank statement, credit card, charged twice, double charged, overcharged
lapse, reinstatement: lapsed, expired, nonpayment, get back
software: excel, outlook, photoshop, slack, zoom, spotify, chrome, postman, docker, alteryx, visio, matlab, plugin, extension
installation: download, put on, uninstall, reinstall, pirated
hardware, peripheral, accessory: headset, keyboard, mouse, webcam, dock, charger, cable, tablet, macbook, iphone
troubleshooting: slow, flicker, sound, audio, disconnect, dropping, glitch, error message
training: bootcamp, certification, lecture, curriculum, learn, study, exam
travel: airline, airfare, plane, business class, economy, rental car
expense: receipt, diem, mileage, pocket, spent
approval: decision, decide, green light, go ahead, approver
security: phishing, malware, virus, hacked, breach, suspicious, compromised, leak
lockout: locked out, locked
defect, warranty: motor, gave out, died, repair, fix, dropped, spilled, leaking, rattle, overheating
tracking, shipment: ups, fedex, usps, porch, doorstep, transit
modification: different, switch, move, correct, wrong address, extra night, shorten
board: breakfast, dinner, inclusive, meal
group: team, wedding, conference, retreat, reunion, block, party, delegation
complaint, post stay: stayed, rude, smelly, moldy, filthy, disappointed, terrible, awful, checked out
special, accommodation: crib, cot, wheelchair, adjoining, connecting, allergy, early check, late checkout, high floor, quiet room
segmentation, tier: category, classify, classification, loyal, loyalty, vip, gold, silver, platinum
`
