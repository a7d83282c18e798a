taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Book a table, url: 'http://127.0.0.1:<<port1>>/late'}
  calls:
  - observe: {}
  usage: [1214, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/late
        title="Book a table"
        text "Traps"
        heading "Book a table"
        ref=1 button "Book"
  calls:
  - click: {selector: ref=1}
  usage: [1252, 10, 0]
- saw:
  - ok click: {target: button "Book", unchanged: true}
  calls:
  - finish: {status: failed, reason: Nothing happened.}
  usage: [1282, 16, 0]
- saw:
  - held finish: {held: failure_evidence}
  calls:
  - wait: {selector: '[role=status]:not(:empty)'}
  - observe: {}
  usage: [1360, 14, 0]
- saw:
  - ok wait:
      appeared: [Your table is booked.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/late
        title="Book a table"
        text "Traps"
        heading "Book a table"
        ref=1 button "Book"
        status "Your table is booked."
  calls:
  - finish: {status: completed, reason: The table is booked.}
  usage: [1438, 20, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /api/late → 200]
      page: |-
        url=http://127.0.0.1:<<port1>>/late
        title="Book a table"
        text "Traps"
        heading "Book a table"
        button "Book"
        status "Your table is booked."
firings: [3 failure_evidence hold]
turn_count: 5
