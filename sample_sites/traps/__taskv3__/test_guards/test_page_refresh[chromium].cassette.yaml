taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Save the preferences, url: 'http://127.0.0.1:<<port1>>/stale'}
  calls:
  - observe: {}
  usage: [1214, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stale
        title="Preferences"
        text "Traps"
        heading "Preferences"
        ref=1 button "Save"
  calls:
  - click: {selector: ref=1}
  usage: [1244, 10, 0]
- saw:
  - ok click:
      target: button "Save"
      dialogs:
      - {type: alert, message: This page is out of date. Reload it., answered_by: test}
      failed_requests: [POST /api/stale 409]
  - note page_refresh: {reloaded: true}
  calls:
  - observe: {}
  usage: [1370, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stale
        title="Preferences"
        text "Traps"
        heading "Preferences"
        ref=2 button "Save"
  probes:
    identity: [new]
  calls:
  - click: {selector: ref=2}
  usage: [1412, 10, 0]
- saw:
  - ok click:
      target: button "Save"
      dialogs:
      - {type: alert, message: This page is out of date. Reload it., answered_by: test}
      failed_requests: [POST /api/stale 409]
  - note page_refresh: {reloaded: true}
  calls:
  - observe: {}
  usage: [1538, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stale
        title="Preferences"
        text "Traps"
        heading "Preferences"
        ref=3 button "Save"
  probes:
    identity: [new]
  calls:
  - click: {selector: ref=3}
  usage: [1580, 10, 0]
- saw:
  - ok click:
      target: button "Save"
      dialogs:
      - {type: alert, message: This page is out of date. Reload it., answered_by: test}
      failed_requests: [POST /api/stale 409]
  - note page_refresh: {reloaded: true}
  calls:
  - observe: {}
  usage: [1706, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stale
        title="Preferences"
        text "Traps"
        heading "Preferences"
        ref=4 button "Save"
  probes:
    identity: [new]
  calls:
  - click: {selector: ref=4}
  usage: [1748, 10, 0]
- saw:
  - ok click:
      target: button "Save"
      appeared: [Saved.]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Saved.}
  usage: [1772, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /api/stale → 409
      - POST /api/stale → 409
      - POST /api/stale → 409
      - POST /api/stale → 200
      page: |-
        url=http://127.0.0.1:<<port1>>/stale
        title="Preferences"
        text "Traps"
        heading "Preferences"
        button "Save"
        status "Saved."
firings:
- 2 page_refresh reload
- 4 page_refresh reload
- 5 state_revisit shadow
- 6 page_refresh reload
turn_count: 9
