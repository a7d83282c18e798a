taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: 'Where is lost property?', url: 'http://127.0.0.1:<<port1>>/'}
turns:
- steps:
  - page: |-
      url=/
      title="Traps"
      use header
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
    widths: h2=39 25, header=100, main=78, section=75, text=39
    navigate: {url: 'http://127.0.0.1:<<port1>>/room-404'}
  - observe: {}
- steps:
  - finish: {status: completed, reason: It is in room 404.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/room-404
      ~ title="Room 404"
      - heading "Traps"
      - ... link "A page about 404, with a missing picture"
      + heading "Room 404"
      + img "" broken
      + text "Not found what you came for? Lost property is in room 404, open from 9 to 5."
    effects:
    - {request: GET /pictures/room.jpg → 404}
    widths: form=41, h1=36, h2=-, section=-, text=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1526,14] i=-+ 0:navigated
  [1668,22]
turn_count: 2
