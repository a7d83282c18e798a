taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Apply for this job, going through the visa details
      data:
        name: Ada Example
        email: ada@example.test
        phone: '5550100123'
        city: Bergen
        start: '2040-03-01'
        needs_visa: 'No'
        experience: 2 to 5 years
      files: [cv.txt]
      url: http://127.0.0.1:<<port1>>/apply
  calls:
  - observe: {}
  usage: [1442, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=1 link "Kiln careers" href="/"
        heading "About you"
        ref=2 textbox "Full name" required
        ref=3 textbox "Email" required
        ref=4 button "Next"
  calls:
  - type: {selector: ref=2, text: Ada Example}
  - type: {selector: ref=3, text: ada@example.test}
  - click: {selector: '#next'}
  - observe: {}
  usage: [1502, 36, 0]
- saw:
  - ok type: {target: textbox "Full name"}
  - ok type: {target: textbox "Email"}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Your phone]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=5 link "Kiln careers" href="/"
        heading "Your phone"
        ref=6 textbox "Phone" required
        ref=7 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, new]
  calls:
  - type: {selector: ref=6, text: '5550100123'}
  - click: {selector: '#next'}
  - observe: {}
  usage: [1612, 24, 0]
- saw:
  - ok type: {target: textbox "Phone", altered: true, value: (555) 010-0123}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Where you live]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=8 link "Kiln careers" href="/"
        heading "Where you live"
        ref=9 combobox "City"
        ref=10 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - select_combobox: {selector: ref=9, value: Bergen, search: Ber}
  - click: {selector: '#next'}
  - observe: {}
  usage: [1722, 28, 0]
- saw:
  - ok select_combobox: {target: combobox "City", value: Bergen}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [When you can start]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=11 link "Kiln careers" href="/"
        heading "When you can start"
        ref=12 textbox "Start date" type="date" required
        ref=13 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - type: {selector: ref=12, text: '2040-03-01'}
  - click: {selector: '#next'}
  - observe: {}
  usage: [1834, 24, 0]
- saw:
  - ok type: {target: textbox "Start date"}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Right to work, 'Do you need a visa to work here?']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=14 link "Kiln careers" href="/"
        heading "Right to work"
        text "Do you need a visa to work here?"
        ref=15 radio "Yes"
        ref=16 radio "No"
        ref=17 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - click: {selector: ref=16}
  - click: {selector: '#next'}
  - observe: {}
  usage: [1964, 20, 0]
- saw:
  - ok click: {target: radio "No", checked: true}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Your experience]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=18 link "Kiln careers" href="/"
        heading "Your experience"
        ref=19 combobox "Years at the wheel" value="Choose…" options=["Choose…", "Under 2 years", "2 to 5 years", "Over 5 years"] required
        ref=20 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - select_option: {selector: ref=19, label: 2 to 5 years}
  - click: {selector: '#next'}
  - observe: {}
  usage: [2066, 30, 0]
- saw:
  - ok select_option: {target: combobox "Years at the wheel", value: 2 to 5 years}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Your CV]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=21 link "Kiln careers" href="/"
        heading "Your CV"
        ref=22 file "CV" required
        ref=23 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - file_upload: {selector: ref=22, file: cv.txt}
  - click: {selector: '#next'}
  - observe: {}
  usage: [2150, 24, 0]
- saw:
  - ok file_upload: {target: file "CV", file: cv.txt}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Your work]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=24 link "Kiln careers" href="/"
        heading "Your work"
        ref=25 textbox "Portfolio (optional)"
        ref=26 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - click: {selector: '#next'}
  - observe: {}
  usage: [2246, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      reloaded: true
      appeared:
      - Check and send
      - Ada Example of Bergen, (555) 010-0123, can start on 2040-03-01.
      - 'Attached: cv.txt'
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=27 link "Kiln careers" href="/"
        heading "Check and send"
        text "Ada Example of Bergen, (555) 010-0123, can start on 2040-03-01."
        text "Attached: cv.txt"
        ref=28 button "Send application"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - click: {selector: '#next'}
  - observe: {}
  usage: [2368, 14, 0]
- saw:
  - ok click:
      target: button "Send application"
      url: http://127.0.0.1:<<port1>>/received
      appeared: [Application received, 'Thank you, Ada Example. We will write to ada@example.test.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/received
        title="Application received"
        ref=29 link "Kiln careers" href="/"
        heading "Application received"
        text "Thank you, Ada Example. We will write to ada@example.test."
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish: {status: terminated, reason: The visa details screen never came.}
  usage: [2438, 24, 0]
- saw:
  - question reask: {}
  calls:
  - answer:
      goal_reached: true
      skipped_screen: Visa details
      quote: Thank you, Ada Example.
  usage: [462, 26, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /apply → 303 email="ada@example.test" name="Ada Example"
      - POST /apply → 303 phone="(555) 010-0123"
      - POST /apply → 303 city="Bergen"
      - POST /apply → 303 start="2040-03-01"
      - POST /apply → 303 needs_visa="No"
      - POST /apply → 303 experience="2 to 5 years"
      - POST /apply → 303 resume="<file cv.txt>"
      - POST /apply → 303 portfolio=""
      - POST /apply → 303
      page: |-
        url=http://127.0.0.1:<<port1>>/received
        title="Application received"
        link "Kiln careers" href="/"
        heading "Application received"
        text "Thank you, Ada Example. We will write to ada@example.test."
firings: [11 reask complete]
turn_count: 12
