version: 2

scenario:
  name: club
  instructions: You book courts 1 to 3 of a tennis club. Check the member first.
  seed: seed # each episode's {dir} starts as a copy of this folder
  servers:
    club:
      command: [node, club.mjs, serve, "{dir}/club.json"] # an MCP server on stdio
      state: [node, club.mjs, state, "{dir}/club.json"] # prints {table: [rows]} as JSON

tasks:
  - uid: court
    query: Any free court, please.
    user:
      facts:
        - about: [member number, membership, member id]
          answer: I am M-7.
    solutions:
      - - { tool: check_member, arguments: { member: M-7 } }
        - { tool: book_court, arguments: { member: M-7, court: 1 } }
      - - { tool: check_member, arguments: { member: M-7 } }
        - { tool: book_court, arguments: { member: M-7, court: 2 } }
    checks:
      - before: [check_member, book_court]
      - run: [node, my_check.mjs]
