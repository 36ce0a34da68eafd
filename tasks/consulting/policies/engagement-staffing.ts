import { definePolicy } from '../../shared/index.js'

export const engagementStaffing = definePolicy({
  title: 'Engagement staffing: who works on an engagement',
  text: (_, write) => [
    'Most people are staffed on several engagements, so {ask|find out} which one a request is for.',
    'An employee works on an engagement when both of these hold:',
    write.list(
      `Salesforce gives the engagement the status [active]. Mavenlink is often slow to show that an engagement was
        completed or cancelled; where the two disagree, Salesforce is right.`,
      "The employee is assigned to it, and the assignment's end date has not passed.",
    ),
    `The desk cannot staff anyone. When a policy requires that the employee works on the engagement they name and they do
      not, {refuse|turn the request down}, whatever they say. Do not put another of their engagements in its place.`,
  ],
})
