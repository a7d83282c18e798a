taskv3_cassette: 1
observation_format: 1
answered_by: nobody
turns: []
finally:
  saw:
  - task: {goal: Apply for this job, url: 'http://127.0.0.1:<<port1>>/jobs/glaze-chemist'}
  - end:
      status: terminated
      requests: [GET /jobs/glaze-chemist → 410]
      page: |-
        url=http://127.0.0.1:<<port1>>/jobs/glaze-chemist
        title="This posting was removed"
        link "Kiln careers" href="/"
        heading "This posting was removed"
        text "The position is filled."
firings: [0 navigation_dead_end terminate]
turn_count: 0
