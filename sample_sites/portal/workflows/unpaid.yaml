taskv3_workflow: 1
title: Unpaid invoices
parameters: {email: ada@example.test}
secrets: [password]
blocks:
- label: navigate_1
  type: navigation
  url: /
  goal: Sign in as {{ email }} with placeholder_password
- label: values_2
  type: extraction
  goal: The links of the unpaid invoices
  output:
    type: object
    properties:
      values:
        type: array
        items: {type: string}
      are_links: {type: boolean}
    required: [values, are_links]
- label: loop_2
  type: for_loop
  over: '{{ values_2.values }}'
  links: true
  blocks:
  - label: task_2
    type: task
    continue_on_failure: true
    extract: Read the amount of this invoice
    output:
      type: object
      properties:
        amount: {type: string}
      required: [amount]
