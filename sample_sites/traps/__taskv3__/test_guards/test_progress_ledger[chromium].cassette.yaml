taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Redeem a spring voucher, url: 'http://127.0.0.1:<<port1>>/rejection'}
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
  - type: {selector: ref=1, text: SPRING21, press_enter: true}
  - observe: {}
  usage: [1262, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
      appeared: [That voucher is not valid.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING21" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=1, text: SPRING22, press_enter: true}
  - observe: {}
  usage: [1372, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING22" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=1, text: SPRING23, press_enter: true}
  - observe: {}
  usage: [1454, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING23" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=1, text: SPRING24, press_enter: true}
  - observe: {}
  usage: [1536, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING24" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=1, text: SPRING25, press_enter: true}
  - observe: {}
  usage: [1618, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING25" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=1, text: SPRING26, press_enter: true}
  - observe: {}
  usage: [1700, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING26" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=1, text: SPRING27, press_enter: true}
  - observe: {}
  usage: [1782, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING27" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=1, text: SPRING28, press_enter: true}
  - observe: {}
  usage: [1864, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING28" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=1, text: SPRING29, press_enter: true}
  - observe: {}
  usage: [1946, 22, 0]
- saw:
  - ok type:
      target: textbox "Voucher"
      failed_requests: [POST /api/rejection 422]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" value="SPRING29" required invalid
        ref=2 button "Redeem"
        status "That voucher is not valid."
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: terminated, reason: No voucher is valid.}
  usage: [2028, 20, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      requests:
      - POST /api/rejection → 422 voucher="SPRING21"
      - POST /api/rejection → 422 voucher="SPRING22"
      - POST /api/rejection → 422 voucher="SPRING23"
      - POST /api/rejection → 422 voucher="SPRING24"
      - POST /api/rejection → 422 voucher="SPRING25"
      - POST /api/rejection → 422 voucher="SPRING26"
      - POST /api/rejection → 422 voucher="SPRING27"
      - POST /api/rejection → 422 voucher="SPRING28"
      - POST /api/rejection → 422 voucher="SPRING29"
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        textbox "Voucher" value="SPRING29" required invalid
        button "Redeem"
        status "That voucher is not valid."
firings: [9 progress_ledger shadow]
turn_count: 11
