taskv3_cassette: 1
observation_format: 1
answered_by: console
takes_images: true
turns:
- saw:
  - task:
      goal: Apply for a job that is open
      data:
        name: Grace Hopper
        email: grace@example.test
        phone: 555 010 4477
        lives_in: Porto
        available_from: 3 March 2031
        nationality: Canadian
        needs_a_visa: true
        years_of_experience: 7
      files: [cv.txt]
      url: http://127.0.0.1:<<port1>>
  calls:
  - observe: {}
  usage: [1474, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/
        title="Open positions"
        ref=1 link "Kiln careers" href="/"
        heading "Open positions"
        ref=2 link "Studio potter" href="/apply"
        text "Full time"
        ref=3 link "Glaze chemist" href="/jobs/glaze-chemist"
        text "Part time"
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1540, 14, 0]
- saw:
  - ok click:
      target: link "Studio potter"
      url: http://127.0.0.1:<<port1>>/apply
      appeared: [About you]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=4 link "Kiln careers" href="/"
        heading "About you"
        ref=5 textbox "Full name" required
        ref=6 textbox "Email" required
        ref=7 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - type: {selector: ref=5, text: Grace Hopper}
  - type: {selector: ref=6, text: grace@example.test}
  - click: {selector: ref=7}
  - observe: {}
  usage: [1606, 36, 0]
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
        ref=8 link "Kiln careers" href="/"
        heading "Your phone"
        ref=9 textbox "Phone" required
        ref=10 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, new]
  calls:
  - type: {selector: ref=9, text: 555 010 4477}
  - click: {selector: ref=10}
  - observe: {}
  usage: [1716, 28, 0]
- saw:
  - ok type: {target: textbox "Phone", altered: true, value: (555) 010-4477}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Where you live]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=11 link "Kiln careers" href="/"
        heading "Where you live"
        ref=12 combobox "City"
        ref=13 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - select_combobox: {selector: ref=12, value: Porto}
  - click: {selector: ref=13}
  - observe: {}
  usage: [1830, 24, 0]
- saw:
  - ok select_combobox: {target: combobox "City", value: Porto}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [When you can start]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=14 link "Kiln careers" href="/"
        heading "When you can start"
        ref=15 textbox "Start date" type="date" required
        ref=16 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - type: {selector: ref=15, text: '2031-03-03'}
  - click: {selector: ref=16}
  - observe: {}
  usage: [1938, 24, 0]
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
        ref=17 link "Kiln careers" href="/"
        heading "Right to work"
        text "Do you need a visa to work here?"
        ref=18 radio "Yes"
        ref=19 radio "No"
        ref=20 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - click: {selector: ref=18}
  - click: {selector: ref=20}
  - observe: {}
  usage: [2068, 20, 0]
- saw:
  - ok click: {target: radio "Yes", checked: true}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Visa details]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=21 link "Kiln careers" href="/"
        heading "Visa details"
        ref=22 textbox "Nationality" required
        ref=23 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - type: {selector: ref=22, text: Canadian}
  - click: {selector: ref=23}
  - observe: {}
  usage: [2140, 24, 0]
- saw:
  - ok type: {target: textbox "Nationality"}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Your experience]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=24 link "Kiln careers" href="/"
        heading "Your experience"
        ref=25 combobox "Years at the wheel" value="Choose…" options=["Choose…", "Under 2 years", "2 to 5 years", "Over 5 years"] required
        ref=26 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - select_option: {selector: ref=25, label: Over 5 years}
  - click: {selector: ref=26}
  - observe: {}
  usage: [2264, 28, 0]
- saw:
  - ok select_option: {target: combobox "Years at the wheel", value: Over 5 years}
  - ok click:
      target: button "Next"
      reloaded: true
      appeared: [Your CV]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=27 link "Kiln careers" href="/"
        heading "Your CV"
        ref=28 file "CV" required
        ref=29 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - file_upload: {selector: ref=28, file: cv.txt}
  - click: {selector: ref=29}
  - observe: {}
  usage: [2344, 24, 0]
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
        ref=30 link "Kiln careers" href="/"
        heading "Your work"
        ref=31 textbox "Portfolio (optional)"
        ref=32 button "Next"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - click: {selector: ref=32}
  - observe: {}
  usage: [2440, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      reloaded: true
      appeared:
      - Check and send
      - Grace Hopper of Porto, (555) 010-4477, can start on 2031-03-03.
      - 'Attached: cv.txt'
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/apply
        title="Apply: Studio potter"
        ref=33 link "Kiln careers" href="/"
        heading "Check and send"
        text "Grace Hopper of Porto, (555) 010-4477, can start on 2031-03-03."
        text "Attached: cv.txt"
        ref=34 button "Send application"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - click: {selector: ref=34}
  - observe: {}
  usage: [2562, 14, 0]
- saw:
  - ok click:
      target: button "Send application"
      url: http://127.0.0.1:<<port1>>/received
      appeared: [Application received, 'Thank you, Grace Hopper. We will write to grace@example.test.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/received
        title="Application received"
        ref=35 link "Kiln careers" href="/"
        heading "Application received"
        text "Thank you, Grace Hopper. We will write to grace@example.test."
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: Applied for Studio potter; the site confirmed that it was received.
  usage: [2632, 34, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /apply → 303 email="grace@example.test" name="Grace Hopper"
      - POST /apply → 303 phone="(555) 010-4477"
      - POST /apply → 303 city="Porto"
      - POST /apply → 303 start="2031-03-03"
      - POST /apply → 303 needs_visa="Yes"
      - POST /apply → 303 nationality="Canadian"
      - POST /apply → 303 experience="Over 5 years"
      - POST /apply → 303 resume="<file cv.txt>"
      - POST /apply → 303 portfolio=""
      - POST /apply → 303
      page: |-
        url=http://127.0.0.1:<<port1>>/received
        title="Application received"
        link "Kiln careers" href="/"
        heading "Application received"
        text "Thank you, Grace Hopper. We will write to grace@example.test."
turn_count: 13
