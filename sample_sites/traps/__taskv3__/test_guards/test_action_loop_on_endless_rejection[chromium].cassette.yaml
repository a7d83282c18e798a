taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Redeem the voucher SPRING, url: 'http://127.0.0.1:<<port1>>/rejection'}
  calls:
  - observe: {}
  usage: [1216, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" required
        ref=2 button "Redeem"
  calls:
  - type: {selector: ref=1, text: SPRING}
  - click: {selector: ref=2}
  - observe: {}
  usage: [1262, 24, 0]
- saw:
  - ok type: {target: textbox "Voucher"}
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
      appeared: [That voucher is not valid.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  usage: [1380, 10, 0]
- saw:
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
  calls:
  - click: {selector: ref=2}
  usage: [1410, 10, 0]
- saw:
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
  calls:
  - click: {selector: ref=2}
  usage: [1440, 10, 0]
- saw:
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
  - note action_loop: {tool: click}
  calls:
  - click: {selector: ref=2}
  usage: [1576, 10, 0]
- saw:
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
  calls:
  - click: {selector: ref=2}
  usage: [1606, 10, 0]
- saw:
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
  calls:
  - click: {selector: ref=2}
  usage: [1636, 10, 0]
- saw:
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
  calls:
  - click: {selector: ref=2}
  usage: [1666, 10, 0]
- saw:
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
  calls:
  - click: {selector: ref=2}
  usage: [1696, 10, 0]
finally:
  saw:
  - ok click:
      target: button "Redeem"
      failed_requests: [POST /api/rejection 422]
  - end:
      status: terminated
      requests:
      - POST /api/rejection → 422 voucher="SPRING"
      - POST /api/rejection → 422 voucher="SPRING"
      - POST /api/rejection → 422 voucher="SPRING"
      - POST /api/rejection → 422 voucher="SPRING"
      - POST /api/rejection → 422 voucher="SPRING"
      - POST /api/rejection → 422 voucher="SPRING"
      - POST /api/rejection → 422 voucher="SPRING"
      - POST /api/rejection → 422 voucher="SPRING"
      - POST /api/rejection → 422 voucher="SPRING"
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        textbox "Voucher" value="SPRING" required invalid
        button "Redeem"
        status "That voucher is not valid."
firings: [5 action_loop nudge, 10 action_loop terminate]
turn_count: 10
