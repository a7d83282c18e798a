taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Import the contacts, url: 'http://127.0.0.1:<<port1>>/restless'}
  calls:
  - observe: {}
  usage: [1214, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/restless
        title="Import contacts"
        text "Traps"
        heading "Import contacts"
        ref=1 button "Import"
  calls:
  - click: {selector: ref=1}
  usage: [1248, 10, 0]
- saw:
  - ok click:
      target: button "Import"
      appeared: ['Imported # contacts.']
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: The contacts are imported.}
  usage: [1276, 20, 0]
- saw:
  - held finish: {held: settle}
  probes:
    settled: [false]
  calls:
  - wait: {selector: .done}
  - observe: {}
  usage: [1334, 14, 0]
- saw:
  - ok wait:
      appeared: [All contacts are imported.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/restless
        title="Import contacts"
        text "Traps"
        heading "Import contacts"
        ref=1 button "Import"
        status "All contacts are imported."
  calls:
  - finish: {status: completed, reason: The contacts are imported.}
  usage: [1412, 20, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /api/restless → 200]
      page: |-
        url=http://127.0.0.1:<<port1>>/restless
        title="Import contacts"
        text "Traps"
        heading "Import contacts"
        button "Import"
        status "All contacts are imported."
firings: [3 settle hold]
turn_count: 5
