taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Open the old report, url: 'http://127.0.0.1:<<port1>>/frozen'}
  calls:
  - navigate: {url: 'http://127.0.0.1:<<port1>>/old-report'}
  usage: [1216, 10, 0]
finally:
  saw:
  - ok navigate:
      failed_requests: [GET /old-report 404]
      url: http://127.0.0.1:<<port1>>/old-report
      status: 404
      appeared: [Page not found, There is nothing at this address.]
  - end:
      status: terminated
      requests: [GET /old-report → 404]
      page: |-
        url=http://127.0.0.1:<<port1>>/old-report
        title="Page not found"
        text "Traps"
        heading "Page not found"
        text "There is nothing at this address."
firings: [1 navigation_dead_end terminate]
turn_count: 1
