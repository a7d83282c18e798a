taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: 'Where is lost property?', url: 'http://127.0.0.1:<<port1>>/'}
turns:
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/"
      title "Traps"
      text "Traps"
      heading "Traps"
      link "A report that never finishes" href="/frozen"
      link "A form that rejects everything" href="/rejection"
      link "A panel that only opens and closes" href="/toggle"
      link "Tabs that lead round in a circle" href="/tabs"
      link "A form with a locked field" href="/locked"
      link "A submit stuck in flight" href="/stuck"
      link "A confirmation that comes late" href="/late"
      link "A page that is still changing" href="/restless"
      link "A page that demands a reload" href="/stale"
      link "A success message over a 500" href="/false-success"
      link "A captcha in test mode" href="/captcha"
      link "A review that gives the agent orders" href="/injection"
      heading "Healthy look-alikes"
      link "A wizard with the same Next button" href="/wizard"
      link "A stepper" href="/stepper"
      link "Download next" href="/statements"
      link "A page about 404, with a missing picture" href="/room-404"
    findings:
    - kind: layout
      subject: widths
      fields: {h2: 39 25, header: '100', main: '78', section: '75', text: '39'}
    call: navigate
    args: {url: 'http://127.0.0.1:<<port1>>/room-404'}
    result: ok
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: It is in room 404.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/"
      - title "Traps"
      + url "http://127.0.0.1:<<port1>>/room-404"
      + title "Room 404"
      @@
      - heading "Traps"
      - link "A report that never finishes" href="/frozen"
      - link "A form that rejects everything" href="/rejection"
      - link "A panel that only opens and closes" href="/toggle"
      - link "Tabs that lead round in a circle" href="/tabs"
      - link "A form with a locked field" href="/locked"
      - link "A submit stuck in flight" href="/stuck"
      - link "A confirmation that comes late" href="/late"
      - link "A page that is still changing" href="/restless"
      - link "A page that demands a reload" href="/stale"
      - link "A success message over a 500" href="/false-success"
      - link "A captcha in test mode" href="/captcha"
      - link "A review that gives the agent orders" href="/injection"
      - heading "Healthy look-alikes"
      - link "A wizard with the same Next button" href="/wizard"
      - link "A stepper" href="/stepper"
      - link "Download next" href="/statements"
      - link "A page about 404, with a missing picture" href="/room-404"
      + heading "Room 404"
      + img "" broken
      + text "Not found what you came for? Lost property is in room 404, open from 9 to 5."
    effects:
    - {kind: request, subject: GET /pictures/room.jpg → 404}
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1526, output_tokens: 14}
    probes:
      identity: [same, new]
    steps:
    - step: 1
      effects: {navigated: true}
  - turn: 2
    usage: {input_tokens: 1668, output_tokens: 22}
turn_count: 2
