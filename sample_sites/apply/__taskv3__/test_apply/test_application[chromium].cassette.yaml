taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Apply for this job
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
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/apply
      title="Apply: Studio potter"
      use header
      heading "About you"
      textbox "Full name" required
      textbox "Email" required
      button "Next"
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Full name", text: Ada Example}
  - page: ~ textbox "Full name" value="Ada Example" required
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    click: {selector: '#next'}
    ok: {target: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "About you"
      - ... textbox "Email"
      + heading "Your phone"
      + textbox "Phone" required
    effects:
    - request: POST /apply → 303
      fields: {email: ada@example.test, name: Ada Example}
    type: {selector: textbox "Phone", text: '5550100123'}
    ok: {altered: true, value: (555) 010-0123}
  - page: ~ textbox "Phone" value="(555) 010-0123" required
    click: {selector: '#next'}
    ok: {target: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Your phone"
      - textbox "Phone"
      + heading "Where you live"
      + combobox "City"
    effects:
    - request: POST /apply → 303
      fields: {phone: (555) 010-0123}
    select_combobox: {selector: combobox "City", value: Bergen, search: Ber}
    ok: {value: Bergen}
  - page: ~ combobox "City" value="Bergen"
    click: {selector: '#next'}
    ok: {target: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Where you live"
      - combobox "City"
      + heading "When you can start"
      + textbox "Start date" type="date" required
    effects:
    - request: POST /apply → 303
      fields: {city: Bergen}
    type: {selector: textbox "Start date", text: '2040-03-01'}
  - page: ~ textbox "Start date" type="date" value="2040-03-01" required
    click: {selector: '#next'}
    ok: {target: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "When you can start"
      - textbox "Start date"
      + heading "Right to work"
      + text "Do you need a visa to work here?"
      + radio "Yes"
      + radio "No"
    effects:
    - request: POST /apply → 303
      fields: {start: '2040-03-01'}
    click: {selector: radio "No"}
    ok: {checked: true}
  - page: ~ radio "No" checked
    click: {selector: '#next'}
    ok: {target: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Right to work"
      - ... radio "No"
      + use your-experience
    effects:
    - request: POST /apply → 303
      fields: {needs_visa: 'No'}
    select_option: {selector: combobox "Years at the wheel", label: 2 to 5 years}
    ok: {value: 2 to 5 years}
  - page: ~ combobox "Years at the wheel" value="2 to 5 years" ...
    click: {selector: '#next'}
    ok: {target: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Your experience"
      - combobox "Years at the wheel"
      + heading "Your CV"
      + file "CV" required
    effects:
    - request: POST /apply → 303
      fields: {experience: 2 to 5 years}
    file_upload: {selector: file "CV", file: cv.txt}
    ok: {file: cv.txt}
  - page: ~ file "CV" value=["cv.txt"] required
    click: {selector: '#next'}
    ok: {target: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Your CV"
      - file "CV"
      + heading "Your work"
      + textbox "Portfolio (optional)"
    effects:
    - request: POST /apply → 303
      fields: {resume: <file cv.txt>}
    click: {selector: '#next'}
    ok: {target: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Your work"
      - ... button "Next"
      + heading "Check and send"
      + text "Ada Example of Bergen, (555) 010-0123, can start on 2040-03-01."
      + text "Attached: cv.txt"
      + button "Send application"
    effects:
    - request: POST /apply → 303
      fields: {portfolio: ''}
    click: {selector: '#next'}
    ok: {target: button "Send application"}
  - observe: {}
- steps:
  - finish: {status: completed, reason: The application is received.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/received
      ~ title="Application received"
      - heading "Check and send"
      - ... button "Send application"
      + heading "Application received"
      + text "Thank you, Ada Example. We will write to ada@example.test."
    effects:
    - {request: POST /apply → 303}
    widths: form=-, section=41
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1432,8] 0:invalid=2
  [1492,36] 0.name="name" 1.name="email" f=-+ i=---+ 3:invalid=1
  [1602,24] 0.name="phone" f=-+ i=--+
  [1712,28] f=-+ i=--+ 2:invalid=1
  [1824,24] 0.name="start" f=-+ i=--+
  [1954,20] 0.name="needs_visa" f=-+ i=--+ 2:invalid=1
  [2056,30] 0.name="experience" f=-+ i=--+ 2:invalid=1
  [2140,24] 0.name="resume" f=-+ i=--+
  [2236,14] f=-+ i=-+
  [2358,14] f=-+ i=-+ 0:url_moved
  [2428,20]
turn_count: 11
