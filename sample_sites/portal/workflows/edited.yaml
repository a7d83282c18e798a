taskv3_workflow: 1
title: Invoices by status, and a balance
parameters:
  email: ada@example.test
  status: unpaid
  customer:  # No default, so it must be given.
secrets: [password]
blocks:
- label: navigate_1
  type: navigation
  url: /
  goal: Sign in as {{ email }} with placeholder_password

- label: values_2
  type: extraction
  goal: The links of the {{ status }} invoices on the first page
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

- label: balance
  type: task
  url: /customers
  goal: Look up {{ customer }}
  extract: What the customer owes, beside the {{ loop_2 | length }} invoices just read
  output:
    type: object
    properties:
      amount: {type: string}
    required: [amount]
