taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
start:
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
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/
      title="Open positions"
      use header
      heading "Open positions"
      link "Studio potter" href="/apply"
      text "Full time"
      link "Glaze chemist" href="/jobs/glaze-chemist"
      text "Part time"
    widths: article=18 18, h1=75, header=100, main=78, section=75, text=100
    click: {selector: link "Studio potter"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/apply
      ~ title="Apply: Studio potter"
      - heading "Open positions"
      - ... text "Part time"
      + heading "About you"
      + textbox "Full name" required
      + textbox "Email" required
      + button "Next"
    widths: article=-, form=41, h1=36, section=-
    type: {selector: textbox "Full name", text: Grace Hopper}
  - page: ~ textbox "Full name" value="Grace Hopper" required
    type: {selector: textbox "Email", text: grace@example.test}
  - page: ~ textbox "Email" value="grace@example.test" required
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "About you"
      - ... textbox "Email"
      + heading "Your phone"
      + textbox "Phone" required
    effects:
    - request: POST /apply → 303
      fields: {email: grace@example.test, name: Grace Hopper}
    type: {selector: textbox "Phone", text: 555 010 4477}
    ok: {altered: true, value: (555) 010-4477}
  - page: ~ textbox "Phone" value="(555) 010-4477" required
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Your phone"
      - textbox "Phone"
      + heading "Where you live"
      + combobox "City"
    effects:
    - request: POST /apply → 303
      fields: {phone: (555) 010-4477}
    select_combobox: {selector: combobox "City", value: Porto}
    ok: {value: Porto}
  - page: ~ combobox "City" value="Porto"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Where you live"
      - combobox "City"
      + heading "When you can start"
      + textbox "Start date" type="date" required
    effects:
    - request: POST /apply → 303
      fields: {city: Porto}
    type: {selector: textbox "Start date", text: '2031-03-03'}
  - page: ~ textbox "Start date" type="date" value="2031-03-03" required
    click: {selector: button "Next"}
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
      fields: {start: '2031-03-03'}
    click: {selector: radio "Yes"}
    ok: {checked: true}
  - page: ~ radio "Yes" checked
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Right to work"
      - ... radio "No"
      + heading "Visa details"
      + textbox "Nationality" required
    effects:
    - request: POST /apply → 303
      fields: {needs_visa: 'Yes'}
    type: {selector: textbox "Nationality", text: Canadian}
  - page: ~ textbox "Nationality" value="Canadian" required
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Visa details"
      - textbox "Nationality"
      + use your-experience
    effects:
    - request: POST /apply → 303
      fields: {nationality: Canadian}
    select_option: {selector: combobox "Years at the wheel", label: Over 5 years}
    ok: {value: Over 5 years}
  - page: ~ combobox "Years at the wheel" value="Over 5 years" ...
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Your experience"
      - combobox "Years at the wheel"
      + heading "Your CV"
      + file "CV" required
    effects:
    - request: POST /apply → 303
      fields: {experience: Over 5 years}
    file_upload: {selector: file "CV", file: cv.txt}
    ok: {file: cv.txt}
  - page: ~ file "CV" value=["cv.txt"] required
    click: {selector: button "Next"}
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
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - heading "Your work"
      - ... button "Next"
      + heading "Check and send"
      + text "Grace Hopper of Porto, (555) 010-4477, can start on 2031-03-03."
      + text "Attached: cv.txt"
      + button "Send application"
    effects:
    - request: POST /apply → 303
      fields: {portfolio: ''}
    click: {selector: button "Send application"}
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: Applied for Studio potter; the site confirmed that it was received.
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/received
      ~ title="Application received"
      - heading "Check and send"
      - ... button "Send application"
      + heading "Application received"
      + text "Thank you, Grace Hopper. We will write to grace@example.test."
    effects:
    - {request: POST /apply → 303}
    widths: form=-, section=41
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1474,8]
  [1540,14] f=-+ i=-+ 0:url_moved 1:invalid=2
  [1606,36] 0.name="name" 1.name="email" f=-+ i=---+ 3:invalid=1
  [1716,28] 0.name="phone" f=-+ i=--+
  [1830,24] f=-+ i=--+ 2:invalid=1
  [1938,24] 0.name="start" f=-+ i=--+
  [2068,20] 0.name="needs_visa" f=-+ i=--+ 2:invalid=1
  [2140,24] 0.name="nationality" f=-+ i=--+ 2:invalid=1
  [2264,28] 0.name="experience" f=-+ i=--+ 2:invalid=1
  [2344,24] 0.name="resume" f=-+ i=--+
  [2440,14] f=-+ i=-+
  [2562,14] f=-+ i=-+ 0:url_moved
  [2632,34]
turn_count: 13
