taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: 'Where is lost property?', url: 'http://127.0.0.1:<<port1>>/'}
  calls:
  - navigate: {url: 'http://127.0.0.1:<<port1>>/room-404'}
  - observe: {}
  usage: [1526, 14, 0]
- saw:
  - ok navigate:
      failed_requests: [GET /pictures/room.jpg 404]
      url: http://127.0.0.1:<<port1>>/room-404
      status: 200
      appeared:
      - Room 404
      - Not found what you came for? Lost property is in room 404, open from 9 to 5.
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/room-404
        title="Room 404"
        text "Traps"
        heading "Room 404"
        img "" broken
        text "Not found what you came for? Lost property is in room 404, open from 9 to 5."
  probes:
    identity: [same, new]
  calls:
  - finish: {status: completed, reason: It is in room 404.}
  usage: [1668, 22, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [GET /pictures/room.jpg → 404]
      page: |-
        url=http://127.0.0.1:<<port1>>/room-404
        title="Room 404"
        text "Traps"
        heading "Room 404"
        img "" broken
        text "Not found what you came for? Lost property is in room 404, open from 9 to 5."
turn_count: 2
