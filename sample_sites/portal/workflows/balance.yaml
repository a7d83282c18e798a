taskv3_workflow: 1
title: What a customer owes
parameters:
  customer: Birch Books
blocks:
- label: balance
  type: task
  url: /customers
  goal: Look up {{ customer }}
  extract: What the customer owes
  output:
    type: object
    properties:
      amount: {type: string}
    required: [amount]
