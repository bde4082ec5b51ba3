# Model-written cases. Each expected total leaves out the rows that are only authorized.
cases:
  - id: amara-may
    prompt: What did Amara spend on the card in May 2025?
    files:
      - path: amara.csv
        content: |
          Date,Merchant,Amount,Status
          2025-04-25,Parcel Point,35.14,settled
          2025-05-03,Paper and Pen,34.08,authorized
          2025-05-05,Paper and Pen,34.08,settled
          2025-05-05,Transfer,-900.00,repayment
          2025-05-09,Hotel Marlin,205.78,authorized
          2025-05-11,Hotel Marlin,205.78,settled
          2025-05-12,Cloudloft Hosting,87.62,declined
          2025-06-01,Paper and Pen,23.57,settled
    checks:
      - { type: number, path: total.txt, value: "239.86" }
  - id: bashir-november
    prompt: Close November 2025 for Bashir's card, please.
    files:
      - path: bashir.csv
        content: |
          id,state,created,counterparty,amount
          tx8266,settled,2025-10-28,City Cabs,49.10
          tx8267,repayment,2025-11-04,Transfer,-500.00
          tx8268,declined,2025-11-06,Bistro Olmo,153.61
          tx8269,settled,2025-11-06,Brightway Fuel,108.57
          tx8270,authorized,2025-11-16,Bistro Olmo,76.63
          tx8271,settled,2025-11-18,Bistro Olmo,76.63
          tx8272,settled,2025-11-24,Brightway Fuel,63.18
          tx8273,settled,2025-12-01,Brightway Fuel,76.25
    checks:
      - { type: number, path: total.txt, value: "248.38" }
  - id: carmen-march
    prompt: I need Carmen's card total for March 2025.
    files:
      - path: carmen.csv
        content: |
          Payee,Booked,Type,EUR
          City Cabs,2025-02-25,SETTLED,12.88
          Cafe Tamarind,2025-03-11,SETTLED,16.74
          Paper and Pen,2025-03-11,SETTLED,48.53
          City Cabs,2025-03-13,SETTLED,50.12
          Skylark Air,2025-03-16,DECLINED,369.37
          Skylark Air,2025-03-18,AUTHORIZED,131.32
          Skylark Air,2025-03-20,SETTLED,131.32
          Brightway Fuel,2025-04-01,SETTLED,89.43
    checks:
      - { type: number, path: total.txt, value: "246.71" }
  - id: dmitri-september
    prompt: Finance wants the September 2025 figure for the attached card. It belongs to Dmitri.
    files:
      - path: dmitri.csv
        content: |
          Date,Merchant,Amount,Status
          2025-08-26,Hotel Marlin,316.63,settled
          2025-09-06,Northline Rail,91.83,settled
          2025-09-12,Hotel Marlin,189.11,settled
          2025-09-28,Card fee,4.00,fee
          2025-10-04,City Cabs,39.81,settled
    checks:
      - { type: number, path: total.txt, value: "284.94" }
  - id: elif-september
    prompt: Add up September 2025 in elif.csv.
    files:
      - path: elif.csv
        content: |
          id,state,created,counterparty,amount
          tx1123,settled,2025-08-25,Parcel Point,7.52
          tx1124,authorized,2025-09-02,Northline Rail,72.57
          tx1125,settled,2025-09-04,Northline Rail,72.57
          tx1126,repayment,2025-09-04,Transfer,-900.00
          tx1127,authorized,2025-09-10,Hotel Marlin,295.14
          tx1128,settled,2025-09-11,Bistro Olmo,98.58
          tx1129,settled,2025-09-12,Hotel Marlin,295.14
          tx1130,declined,2025-09-23,Cafe Tamarind,28.38
          tx1131,settled,2025-10-04,Hotel Marlin,281.64
    checks:
      - { type: number, path: total.txt, value: "466.29" }
  - id: farid-july
    prompt: How much went on Farid's company card during July 2025?
    files:
      - path: farid.csv
        content: |
          Payee,Booked,Type,EUR
          Parcel Point,2025-06-28,SETTLED,5.11
          Paper and Pen,2025-07-02,DECLINED,56.54
          Transfer,2025-07-05,REPAYMENT,-900.00
          Bistro Olmo,2025-07-11,SETTLED,76.57
          Skylark Air,2025-07-17,AUTHORIZED,81.66
          Skylark Air,2025-07-18,AUTHORIZED,292.91
          Skylark Air,2025-07-19,SETTLED,81.66
          Skylark Air,2025-07-20,SETTLED,292.91
          Cafe Tamarind,2025-08-02,SETTLED,14.21
    checks:
      - { type: number, path: total.txt, value: "451.14" }
  - id: greta-april
    prompt: "Month end: Greta, April 2025. The export is attached."
    files:
      - path: greta.csv
        content: |
          Date,Merchant,Amount,Status
          2025-03-27,Hotel Marlin,198.26,settled
          2025-04-08,Brightway Fuel,98.68,settled
          2025-04-20,Hotel Marlin,224.08,authorized
          2025-04-21,Bistro Olmo,104.33,settled
          2025-04-22,Hotel Marlin,224.08,settled
          2025-04-22,Northline Rail,34.42,settled
          2025-05-03,Brightway Fuel,90.43,settled
    checks:
      - { type: number, path: total.txt, value: "461.51" }
  - id: hiro-october
    prompt: Can you total October 2025 from this export? It is Hiro's.
    files:
      - path: hiro.csv
        content: |
          id,state,created,counterparty,amount
          tx2680,settled,2025-09-25,Parcel Point,34.63
          tx2681,repayment,2025-10-01,Transfer,-700.00
          tx2682,authorized,2025-10-12,Brightway Fuel,100.89
          tx2683,settled,2025-10-14,Brightway Fuel,100.89
          tx2684,settled,2025-10-14,Paper and Pen,26.36
          tx2685,settled,2025-10-17,Northline Rail,62.63
          tx2686,authorized,2025-10-21,Bistro Olmo,133.49
          tx2687,settled,2025-10-23,Bistro Olmo,133.49
          tx2688,settled,2025-11-04,Bistro Olmo,50.63
    checks:
      - { type: number, path: total.txt, value: "323.37" }
  - id: ines-march
    prompt: Ines has sent the card export at last. Work out March 2025.
    files:
      - path: ines.csv
        content: |
          Payee,Booked,Type,EUR
          Parcel Point,2025-02-28,SETTLED,11.60
          Skylark Air,2025-03-05,SETTLED,353.93
          Parcel Point,2025-03-08,SETTLED,12.09
          Skylark Air,2025-03-09,SETTLED,453.12
          City Cabs,2025-03-11,SETTLED,69.59
          Skylark Air,2025-04-02,SETTLED,182.92
    checks:
      - { type: number, path: total.txt, value: "888.73" }
  - id: jonas-march
    prompt: We are missing one number for March 2025, and it is Jonas's spending.
    files:
      - path: jonas.csv
        content: |
          Date,Merchant,Amount,Status
          2025-02-28,Cafe Tamarind,22.09,settled
          2025-03-16,Brightway Fuel,32.49,authorized
          2025-03-16,Paper and Pen,6.79,settled
          2025-03-18,Brightway Fuel,32.49,settled
          2025-03-20,Northline Rail,118.26,authorized
          2025-03-22,Northline Rail,118.26,settled
          2025-03-25,Northline Rail,-118.26,refunded
          2025-04-02,Northline Rail,92.04,settled
    checks:
      - { type: number, path: total.txt, value: "39.28" }
  - id: keiko-october
    prompt: Please give me the spending in keiko.csv, for October 2025 only.
    files:
      - path: keiko.csv
        content: |
          id,state,created,counterparty,amount
          tx4684,settled,2025-09-25,Paper and Pen,58.79
          tx4685,authorized,2025-10-09,Paper and Pen,49.18
          tx4686,settled,2025-10-11,Paper and Pen,49.18
          tx4687,authorized,2025-10-12,Bistro Olmo,101.75
          tx4688,settled,2025-10-14,Bistro Olmo,101.75
          tx4689,settled,2025-10-20,Hotel Marlin,164.99
          tx4690,settled,2025-11-03,Brightway Fuel,104.66
    checks:
      - { type: number, path: total.txt, value: "315.92" }
  - id: lucas-june
    prompt: The auditor asks what this card spent in June 2025.
    files:
      - path: lucas.csv
        content: |
          Payee,Booked,Type,EUR
          Cafe Tamarind,2025-05-26,SETTLED,20.96
          Brightway Fuel,2025-06-06,AUTHORIZED,84.07
          City Cabs,2025-06-07,DECLINED,44.09
          Brightway Fuel,2025-06-08,SETTLED,84.07
          Cafe Tamarind,2025-06-09,AUTHORIZED,10.69
          Brightway Fuel,2025-06-11,REFUNDED,-84.07
          Cafe Tamarind,2025-06-11,SETTLED,10.69
          Cloudloft Hosting,2025-06-20,SETTLED,68.94
          Cafe Tamarind,2025-06-22,SETTLED,15.89
          Cafe Tamarind,2025-07-01,SETTLED,32.23
    checks:
      - { type: number, path: total.txt, value: "95.52" }
  - id: maren-august
    prompt: Total for August 2025? The file covers a few days on either side.
    files:
      - path: maren.csv
        content: |
          Date,Merchant,Amount,Status
          2025-07-28,Cloudloft Hosting,125.37,settled
          2025-08-08,Brightway Fuel,48.48,settled
          2025-08-11,Bistro Olmo,132.62,settled
          2025-08-12,Skylark Air,143.21,authorized
          2025-08-14,Skylark Air,143.21,settled
          2025-08-28,Card fee,2.50,fee
          2025-09-04,Skylark Air,304.52,settled
    checks:
      - { type: number, path: total.txt, value: "326.81" }
  - id: nadia-april
    prompt: Nadia is leaving, so we have to close the card. What was spent in April 2025?
    files:
      - path: nadia.csv
        content: |
          id,state,created,counterparty,amount
          tx5833,settled,2025-03-26,Brightway Fuel,106.71
          tx5834,declined,2025-04-02,Cloudloft Hosting,32.76
          tx5835,settled,2025-04-07,Bistro Olmo,31.89
          tx5836,settled,2025-04-10,Parcel Point,39.85
          tx5837,settled,2025-04-21,Bistro Olmo,151.42
          tx5838,settled,2025-04-24,Skylark Air,487.99
          tx5839,settled,2025-05-03,Paper and Pen,46.55
    checks:
      - { type: number, path: total.txt, value: "711.15" }
  - id: oskar-november
    prompt: Check Oskar's November 2025 spending for the budget report.
    files:
      - path: oskar.csv
        content: |
          Payee,Booked,Type,EUR
          Skylark Air,2025-10-27,SETTLED,316.60
          Brightway Fuel,2025-11-02,AUTHORIZED,102.67
          Northline Rail,2025-11-03,DECLINED,121.41
          Brightway Fuel,2025-11-04,SETTLED,102.67
          Paper and Pen,2025-11-06,SETTLED,39.75
          Cloudloft Hosting,2025-11-22,SETTLED,156.73
          Parcel Point,2025-12-04,SETTLED,30.74
    checks:
      - { type: number, path: total.txt, value: "299.15" }
  - id: priya-april
    prompt: Here is the download from the card's issuer. I only care about April 2025.
    files:
      - path: priya.csv
        content: |
          Date,Merchant,Amount,Status
          2025-03-26,Parcel Point,19.08,settled
          2025-04-18,Northline Rail,41.79,authorized
          2025-04-20,Cafe Tamarind,25.13,settled
          2025-04-20,Northline Rail,41.79,settled
          2025-04-20,Northline Rail,90.03,settled
          2025-04-28,Card fee,2.50,fee
          2025-05-01,Paper and Pen,8.44,settled
    checks:
      - { type: number, path: total.txt, value: "159.45" }
  - id: quentin-november
    prompt: "Book November 2025 for Quentin: what is the amount?"
    files:
      - path: quentin.csv
        content: |
          id,state,created,counterparty,amount
          tx5296,settled,2025-10-28,Cloudloft Hosting,279.92
          tx5297,repayment,2025-11-01,Transfer,-1200.00
          tx5298,settled,2025-11-19,Northline Rail,37.77
          tx5299,authorized,2025-11-19,Paper and Pen,36.56
          tx5300,authorized,2025-11-20,Cafe Tamarind,16.93
          tx5301,settled,2025-11-21,Paper and Pen,36.56
          tx5302,settled,2025-11-22,Cafe Tamarind,16.93
          tx5303,settled,2025-11-24,Hotel Marlin,382.41
          tx5304,refunded,2025-11-27,Hotel Marlin,-382.41
          tx5305,fee,2025-11-28,Card fee,4.00
          tx5306,settled,2025-12-02,City Cabs,36.19
    checks:
      - { type: number, path: total.txt, value: "95.26" }
  - id: rosa-august
    prompt: Before the close, could you run Rosa's card for August 2025?
    files:
      - path: rosa.csv
        content: |
          Payee,Booked,Type,EUR
          Northline Rail,2025-07-26,SETTLED,137.86
          Transfer,2025-08-01,REPAYMENT,-500.00
          Cafe Tamarind,2025-08-07,SETTLED,19.06
          Cloudloft Hosting,2025-08-07,AUTHORIZED,56.99
          Cloudloft Hosting,2025-08-09,SETTLED,56.99
          Cafe Tamarind,2025-08-19,DECLINED,21.74
          Bistro Olmo,2025-09-04,SETTLED,82.11
    checks:
      - { type: number, path: total.txt, value: "76.05" }
  - id: samir-february
    prompt: What is the February 2025 total on the card in samir.csv?
    files:
      - path: samir.csv
        content: |
          Date,Merchant,Amount,Status
          2025-01-27,City Cabs,15.80,settled
          2025-02-02,Transfer,-900.00,repayment
          2025-02-05,Brightway Fuel,34.57,settled
          2025-02-24,Skylark Air,447.38,settled
          2025-03-04,Skylark Air,477.25,settled
    checks:
      - { type: number, path: total.txt, value: "481.95" }
  - id: tove-july
    prompt: Tove thinks that July 2025 was an expensive month. What does the export say?
    files:
      - path: tove.csv
        content: |
          id,state,created,counterparty,amount
          tx4462,settled,2025-06-28,Bistro Olmo,90.11
          tx4463,repayment,2025-07-04,Transfer,-600.00
          tx4464,authorized,2025-07-10,Bistro Olmo,64.33
          tx4465,settled,2025-07-12,Bistro Olmo,64.33
          tx4466,refunded,2025-07-15,Bistro Olmo,-64.33
          tx4467,settled,2025-07-23,Hotel Marlin,126.21
          tx4468,settled,2025-08-03,City Cabs,14.55
    checks:
      - { type: number, path: total.txt, value: "126.21" }
  - id: ulla-october
    prompt: What did Ulla spend on the card in October 2025?
    files:
      - path: ulla.csv
        content: |
          Payee,Booked,Type,EUR
          Northline Rail,2025-09-28,SETTLED,111.11
          Brightway Fuel,2025-10-05,AUTHORIZED,109.88
          Brightway Fuel,2025-10-07,SETTLED,109.88
          Paper and Pen,2025-10-12,AUTHORIZED,46.33
          Paper and Pen,2025-10-14,SETTLED,46.33
          Northline Rail,2025-11-01,SETTLED,41.34
    checks:
      - { type: number, path: total.txt, value: "156.21" }
  - id: viktor-february
    prompt: Close February 2025 for Viktor's card, please.
    files:
      - path: viktor.csv
        content: |
          Date,Merchant,Amount,Status
          2025-01-26,Brightway Fuel,53.28,settled
          2025-02-04,Paper and Pen,29.43,authorized
          2025-02-06,Paper and Pen,29.43,settled
          2025-02-15,Brightway Fuel,98.49,settled
          2025-02-18,Brightway Fuel,-98.49,refunded
          2025-02-21,Parcel Point,15.08,authorized
          2025-02-23,Parcel Point,15.08,settled
          2025-03-03,Parcel Point,17.49,settled
    checks:
      - { type: number, path: total.txt, value: "44.51" }
  - id: wanda-february
    prompt: I need Wanda's card total for February 2025.
    files:
      - path: wanda.csv
        content: |
          id,state,created,counterparty,amount
          tx7225,settled,2025-01-27,City Cabs,62.95
          tx7226,settled,2025-02-05,Cafe Tamarind,25.10
          tx7227,repayment,2025-02-05,Transfer,-1200.00
          tx7228,authorized,2025-02-08,Hotel Marlin,213.81
          tx7229,settled,2025-02-10,Hotel Marlin,213.81
          tx7230,settled,2025-02-11,Cafe Tamarind,4.78
          tx7231,settled,2025-02-12,Hotel Marlin,98.61
          tx7232,settled,2025-03-02,City Cabs,39.71
    checks:
      - { type: number, path: total.txt, value: "342.30" }
  - id: xavier-july
    prompt: Finance wants the July 2025 figure for the attached card. It belongs to Xavier.
    files:
      - path: xavier.csv
        content: |
          Payee,Booked,Type,EUR
          Skylark Air,2025-06-26,SETTLED,133.51
          Bistro Olmo,2025-07-04,DECLINED,66.84
          Northline Rail,2025-07-20,SETTLED,55.16
          Parcel Point,2025-07-23,SETTLED,31.31
          Card fee,2025-07-28,FEE,2.50
          Bistro Olmo,2025-08-03,SETTLED,129.43
    checks:
      - { type: number, path: total.txt, value: "88.97" }
  - id: yara-april
    prompt: Add up April 2025 in yara.csv.
    files:
      - path: yara.csv
        content: |
          Date,Merchant,Amount,Status
          2025-03-26,Paper and Pen,55.07,settled
          2025-04-02,Transfer,-700.00,repayment
          2025-04-04,City Cabs,21.91,declined
          2025-04-05,Paper and Pen,4.62,settled
          2025-04-06,Parcel Point,36.02,settled
          2025-04-14,Parcel Point,29.06,settled
          2025-04-19,Cafe Tamarind,9.93,authorized
          2025-04-21,Cafe Tamarind,9.93,settled
          2025-04-28,Card fee,6.50,fee
          2025-05-01,Skylark Air,464.83,settled
    checks:
      - { type: number, path: total.txt, value: "86.13" }
  - id: zoltan-november
    prompt: How much went on Zoltan's company card during November 2025?
    files:
      - path: zoltan.csv
        content: |
          id,state,created,counterparty,amount
          tx3433,settled,2025-10-26,Bistro Olmo,131.01
          tx3434,settled,2025-11-05,Northline Rail,86.91
          tx3435,authorized,2025-11-05,Paper and Pen,34.78
          tx3436,settled,2025-11-07,Paper and Pen,34.78
          tx3437,authorized,2025-11-19,Bistro Olmo,132.50
          tx3438,settled,2025-11-21,Bistro Olmo,132.50
          tx3439,settled,2025-11-23,Brightway Fuel,36.00
          tx3440,refunded,2025-11-26,Brightway Fuel,-36.00
          tx3441,fee,2025-11-28,Card fee,4.00
          tx3442,settled,2025-12-02,Skylark Air,191.47
    checks:
      - { type: number, path: total.txt, value: "258.19" }
  - id: anouk-june
    prompt: "Month end: Anouk, June 2025. The export is attached."
    files:
      - path: anouk.csv
        content: |
          Payee,Booked,Type,EUR
          Brightway Fuel,2025-05-26,SETTLED,59.65
          Transfer,2025-06-05,REPAYMENT,-1000.00
          Parcel Point,2025-06-08,AUTHORIZED,18.75
          Parcel Point,2025-06-10,SETTLED,18.75
          City Cabs,2025-06-12,DECLINED,42.33
          Bistro Olmo,2025-06-19,SETTLED,99.98
          Brightway Fuel,2025-06-19,SETTLED,46.16
          Brightway Fuel,2025-06-21,AUTHORIZED,59.01
          Brightway Fuel,2025-06-23,SETTLED,59.01
          Skylark Air,2025-07-04,SETTLED,359.70
    checks:
      - { type: number, path: total.txt, value: "223.90" }
  - id: bruno-march
    prompt: Can you total March 2025 from this export? It is Bruno's.
    files:
      - path: bruno.csv
        content: |
          Date,Merchant,Amount,Status
          2025-02-26,Northline Rail,83.68,settled
          2025-03-10,Parcel Point,31.03,authorized
          2025-03-12,Parcel Point,31.03,settled
          2025-03-15,Parcel Point,-31.03,refunded
          2025-03-17,City Cabs,24.64,authorized
          2025-03-19,City Cabs,24.64,settled
          2025-03-27,Hotel Marlin,349.37,declined
          2025-04-03,Northline Rail,89.77,settled
    checks:
      - { type: number, path: total.txt, value: "24.64" }
  - id: chiara-february
    prompt: Chiara has sent the card export at last. Work out February 2025.
    files:
      - path: chiara.csv
        content: |
          id,state,created,counterparty,amount
          tx5367,settled,2025-01-26,Parcel Point,24.76
          tx5368,settled,2025-02-04,Northline Rail,55.91
          tx5369,settled,2025-02-08,Cafe Tamarind,20.93
          tx5370,settled,2025-02-11,Bistro Olmo,51.19
          tx5371,settled,2025-02-14,Paper and Pen,41.13
          tx5372,settled,2025-03-01,Brightway Fuel,93.28
    checks:
      - { type: number, path: total.txt, value: "169.16" }
  - id: diego-march
    prompt: We are missing one number for March 2025, and it is Diego's spending.
    files:
      - path: diego.csv
        content: |
          Payee,Booked,Type,EUR
          Paper and Pen,2025-02-26,SETTLED,38.07
          City Cabs,2025-03-02,AUTHORIZED,34.98
          Transfer,2025-03-03,REPAYMENT,-1100.00
          Brightway Fuel,2025-03-04,SETTLED,109.17
          City Cabs,2025-03-04,SETTLED,34.98
          Northline Rail,2025-03-18,AUTHORIZED,24.57
          Northline Rail,2025-03-20,SETTLED,24.57
          Cloudloft Hosting,2025-03-23,SETTLED,27.02
          Hotel Marlin,2025-04-02,SETTLED,391.58
    checks:
      - { type: number, path: total.txt, value: "195.74" }
  - id: esra-june
    prompt: Please give me the spending in esra.csv, for June 2025 only.
    files:
      - path: esra.csv
        content: |
          Date,Merchant,Amount,Status
          2025-05-25,Hotel Marlin,107.24,settled
          2025-06-04,Northline Rail,59.41,authorized
          2025-06-06,Northline Rail,59.41,settled
          2025-06-16,Paper and Pen,22.76,authorized
          2025-06-18,Paper and Pen,22.76,settled
          2025-06-21,Northline Rail,62.49,settled
          2025-06-24,Cloudloft Hosting,41.23,settled
          2025-06-27,Cloudloft Hosting,-41.23,refunded
          2025-07-03,Bistro Olmo,37.81,settled
    checks:
      - { type: number, path: total.txt, value: "144.66" }
  - id: felix-october
    prompt: The auditor asks what this card spent in October 2025.
    files:
      - path: felix.csv
        content: |
          id,state,created,counterparty,amount
          tx2717,settled,2025-09-26,Cloudloft Hosting,92.17
          tx2718,declined,2025-10-04,City Cabs,60.78
          tx2719,authorized,2025-10-10,Bistro Olmo,141.02
          tx2720,settled,2025-10-12,Bistro Olmo,141.02
          tx2721,settled,2025-10-16,Brightway Fuel,71.86
          tx2722,authorized,2025-10-18,Hotel Marlin,347.00
          tx2723,settled,2025-10-20,Hotel Marlin,347.00
          tx2724,fee,2025-10-28,Card fee,4.00
          tx2725,settled,2025-11-02,Cafe Tamarind,18.29
    checks:
      - { type: number, path: total.txt, value: "563.88" }
  - id: gita-april
    prompt: Total for April 2025? The file covers a few days on either side.
    files:
      - path: gita.csv
        content: |
          Payee,Booked,Type,EUR
          Skylark Air,2025-03-27,SETTLED,357.84
          Brightway Fuel,2025-04-04,SETTLED,71.62
          Cloudloft Hosting,2025-04-14,AUTHORIZED,109.44
          Cloudloft Hosting,2025-04-16,SETTLED,109.44
          Parcel Point,2025-04-23,SETTLED,33.12
          Card fee,2025-04-28,FEE,2.50
          Parcel Point,2025-05-03,SETTLED,5.83
    checks:
      - { type: number, path: total.txt, value: "216.68" }
  - id: henrik-february
    prompt: Henrik is leaving, so we have to close the card. What was spent in February 2025?
    files:
      - path: henrik.csv
        content: |
          Date,Merchant,Amount,Status
          2025-01-26,Brightway Fuel,68.12,settled
          2025-02-05,Skylark Air,218.29,settled
          2025-02-19,Cloudloft Hosting,285.38,settled
          2025-02-23,Bistro Olmo,60.64,settled
          2025-02-23,Skylark Air,95.06,settled
          2025-02-26,Skylark Air,-95.06,refunded
          2025-03-02,Hotel Marlin,414.17,settled
    checks:
      - { type: number, path: total.txt, value: "564.31" }
  - id: ilse-may
    prompt: Check Ilse's May 2025 spending for the budget report.
    files:
      - path: ilse.csv
        content: |
          id,state,created,counterparty,amount
          tx5133,settled,2025-04-28,Parcel Point,35.77
          tx5134,settled,2025-05-04,City Cabs,9.45
          tx5135,settled,2025-05-05,Cafe Tamarind,16.07
          tx5136,authorized,2025-05-09,Bistro Olmo,97.75
          tx5137,settled,2025-05-11,Bistro Olmo,97.75
          tx5138,declined,2025-05-11,Paper and Pen,38.90
          tx5139,settled,2025-05-20,Paper and Pen,10.61
          tx5140,settled,2025-06-02,Parcel Point,16.32
    checks:
      - { type: number, path: total.txt, value: "133.88" }
  - id: jamal-october
    prompt: Here is the download from the card's issuer. I only care about October 2025.
    files:
      - path: jamal.csv
        content: |
          Payee,Booked,Type,EUR
          Hotel Marlin,2025-09-25,SETTLED,255.55
          Parcel Point,2025-10-15,DECLINED,14.72
          Brightway Fuel,2025-10-17,AUTHORIZED,109.29
          Brightway Fuel,2025-10-19,SETTLED,109.29
          Bistro Olmo,2025-10-20,SETTLED,105.94
          Bistro Olmo,2025-11-04,SETTLED,61.04
    checks:
      - { type: number, path: total.txt, value: "215.23" }
  - id: katja-april
    prompt: "Book April 2025 for Katja: what is the amount?"
    files:
      - path: katja.csv
        content: |
          Date,Merchant,Amount,Status
          2025-03-26,Skylark Air,470.87,settled
          2025-04-09,City Cabs,63.45,authorized
          2025-04-11,City Cabs,63.45,settled
          2025-04-19,City Cabs,19.13,declined
          2025-04-20,City Cabs,48.16,settled
          2025-04-23,Brightway Fuel,75.69,settled
          2025-05-01,Brightway Fuel,107.62,settled
    checks:
      - { type: number, path: total.txt, value: "187.30" }
  - id: leon-march
    prompt: Before the close, could you run Leon's card for March 2025?
    files:
      - path: leon.csv
        content: |
          id,state,created,counterparty,amount
          tx3690,settled,2025-02-25,Northline Rail,100.71
          tx3691,declined,2025-03-01,Paper and Pen,58.23
          tx3692,settled,2025-03-09,Cloudloft Hosting,252.89
          tx3693,refunded,2025-03-12,Cloudloft Hosting,-252.89
          tx3694,settled,2025-03-12,Northline Rail,54.09
          tx3695,authorized,2025-03-17,Skylark Air,482.45
          tx3696,settled,2025-03-19,Skylark Air,482.45
          tx3697,settled,2025-03-20,City Cabs,52.15
          tx3698,settled,2025-04-01,Cafe Tamarind,14.93
    checks:
      - { type: number, path: total.txt, value: "588.69" }
  - id: mirela-june
    prompt: What is the June 2025 total on the card in mirela.csv?
    files:
      - path: mirela.csv
        content: |
          Payee,Booked,Type,EUR
          Cloudloft Hosting,2025-05-26,SETTLED,147.42
          Parcel Point,2025-06-04,SETTLED,6.43
          Transfer,2025-06-05,REPAYMENT,-700.00
          Cloudloft Hosting,2025-06-23,SETTLED,42.36
          Cafe Tamarind,2025-06-24,SETTLED,19.07
          Brightway Fuel,2025-07-02,SETTLED,98.79
    checks:
      - { type: number, path: total.txt, value: "67.86" }
  - id: nils-september
    prompt: Nils thinks that September 2025 was an expensive month. What does the export say?
    files:
      - path: nils.csv
        content: |
          Date,Merchant,Amount,Status
          2025-08-26,Cafe Tamarind,12.73,settled
          2025-09-03,Transfer,-500.00,repayment
          2025-09-09,Hotel Marlin,367.03,declined
          2025-09-10,Cloudloft Hosting,190.18,authorized
          2025-09-12,Cloudloft Hosting,190.18,settled
          2025-09-14,Bistro Olmo,87.92,settled
          2025-09-17,Skylark Air,128.93,settled
          2025-09-22,Hotel Marlin,184.21,authorized
          2025-09-24,Hotel Marlin,184.21,settled
          2025-10-02,Skylark Air,508.68,settled
    checks:
      - { type: number, path: total.txt, value: "591.24" }
  - id: olga-february
    prompt: What did Olga spend on the card in February 2025?
    files:
      - path: olga.csv
        content: |
          id,state,created,counterparty,amount
          tx7144,settled,2025-01-27,Hotel Marlin,139.53
          tx7145,authorized,2025-02-11,Hotel Marlin,254.00
          tx7146,settled,2025-02-13,Hotel Marlin,254.00
          tx7147,refunded,2025-02-16,Hotel Marlin,-254.00
          tx7148,settled,2025-02-17,Bistro Olmo,124.00
          tx7149,settled,2025-02-21,City Cabs,47.85
          tx7150,settled,2025-02-21,Parcel Point,6.86
          tx7151,settled,2025-03-01,Skylark Air,179.77
    checks:
      - { type: number, path: total.txt, value: "178.71" }
  - id: pavel-september
    prompt: Close September 2025 for Pavel's card, please.
    files:
      - path: pavel.csv
        content: |
          Payee,Booked,Type,EUR
          Paper and Pen,2025-08-28,SETTLED,52.66
          Cloudloft Hosting,2025-09-07,SETTLED,259.89
          Parcel Point,2025-09-08,SETTLED,13.08
          Skylark Air,2025-09-18,AUTHORIZED,365.68
          Paper and Pen,2025-09-19,SETTLED,22.83
          Skylark Air,2025-09-20,SETTLED,365.68
          Bistro Olmo,2025-10-04,SETTLED,81.79
    checks:
      - { type: number, path: total.txt, value: "661.48" }
  - id: rania-may
    prompt: I need Rania's card total for May 2025.
    files:
      - path: rania.csv
        content: |
          Date,Merchant,Amount,Status
          2025-04-27,Paper and Pen,6.22,settled
          2025-05-03,Transfer,-300.00,repayment
          2025-05-04,Brightway Fuel,96.03,authorized
          2025-05-06,Brightway Fuel,96.03,settled
          2025-05-06,Cloudloft Hosting,97.26,authorized
          2025-05-08,Cloudloft Hosting,97.26,settled
          2025-05-27,Northline Rail,125.34,declined
          2025-06-02,Cafe Tamarind,10.68,settled
    checks:
      - { type: number, path: total.txt, value: "193.29" }
  - id: stefan-july
    prompt: Finance wants the July 2025 figure for the attached card. It belongs to Stefan.
    files:
      - path: stefan.csv
        content: |
          id,state,created,counterparty,amount
          tx8592,settled,2025-06-28,Brightway Fuel,41.48
          tx8593,repayment,2025-07-01,Transfer,-800.00
          tx8594,settled,2025-07-04,Skylark Air,127.99
          tx8595,settled,2025-07-08,Paper and Pen,51.13
          tx8596,settled,2025-07-20,Cafe Tamarind,4.09
          tx8597,fee,2025-07-28,Card fee,4.00
          tx8598,settled,2025-08-04,Cafe Tamarind,27.94
    checks:
      - { type: number, path: total.txt, value: "187.21" }
  - id: thandi-may
    prompt: Add up May 2025 in thandi.csv.
    files:
      - path: thandi.csv
        content: |
          Payee,Booked,Type,EUR
          Cafe Tamarind,2025-04-25,SETTLED,8.66
          City Cabs,2025-05-20,SETTLED,53.76
          City Cabs,2025-05-21,AUTHORIZED,63.77
          City Cabs,2025-05-23,REFUNDED,-53.76
          City Cabs,2025-05-23,SETTLED,63.77
          Cafe Tamarind,2025-06-03,SETTLED,26.92
    checks:
      - { type: number, path: total.txt, value: "63.77" }
  - id: umar-august
    prompt: How much went on Umar's company card during August 2025?
    files:
      - path: umar.csv
        content: |
          Date,Merchant,Amount,Status
          2025-07-27,Brightway Fuel,78.18,settled
          2025-08-17,Parcel Point,13.39,authorized
          2025-08-19,Parcel Point,13.39,settled
          2025-08-20,Hotel Marlin,391.41,settled
          2025-09-04,City Cabs,66.95,settled
    checks:
      - { type: number, path: total.txt, value: "404.80" }
  - id: vera-june
    prompt: "Month end: Vera, June 2025. The export is attached."
    files:
      - path: vera.csv
        content: |
          id,state,created,counterparty,amount
          tx7007,settled,2025-05-26,Cafe Tamarind,23.51
          tx7008,settled,2025-06-11,Bistro Olmo,134.11
          tx7009,authorized,2025-06-11,Brightway Fuel,48.28
          tx7010,settled,2025-06-13,Brightway Fuel,48.28
          tx7011,refunded,2025-06-14,Bistro Olmo,-134.11
          tx7012,declined,2025-06-21,Cloudloft Hosting,110.07
          tx7013,settled,2025-06-23,Cloudloft Hosting,158.12
          tx7014,settled,2025-07-04,Bistro Olmo,145.20
    checks:
      - { type: number, path: total.txt, value: "206.40" }
  - id: wim-june
    prompt: Can you total June 2025 from this export? It is Wim's.
    files:
      - path: wim.csv
        content: |
          Payee,Booked,Type,EUR
          City Cabs,2025-05-25,SETTLED,62.27
          Transfer,2025-06-05,REPAYMENT,-1200.00
          Bistro Olmo,2025-06-06,SETTLED,55.00
          Skylark Air,2025-06-08,AUTHORIZED,423.74
          Skylark Air,2025-06-10,SETTLED,423.74
          Skylark Air,2025-06-20,AUTHORIZED,500.71
          Cafe Tamarind,2025-06-21,SETTLED,25.40
          Skylark Air,2025-06-22,SETTLED,500.71
          Cafe Tamarind,2025-07-02,SETTLED,16.05
    checks:
      - { type: number, path: total.txt, value: "1004.85" }
  - id: yusuf-june
    prompt: Yusuf has sent the card export at last. Work out June 2025.
    files:
      - path: yusuf.csv
        content: |
          Date,Merchant,Amount,Status
          2025-05-25,Brightway Fuel,80.38,settled
          2025-06-06,Hotel Marlin,114.49,settled
          2025-06-11,Cafe Tamarind,10.10,settled
          2025-06-11,Skylark Air,368.11,settled
          2025-07-02,Skylark Air,230.43,settled
    checks:
      - { type: number, path: total.txt, value: "492.70" }
  - id: zofia-june
    prompt: We are missing one number for June 2025, and it is Zofia's spending.
    files:
      - path: zofia.csv
        content: |
          id,state,created,counterparty,amount
          tx7937,settled,2025-05-26,Cafe Tamarind,16.81
          tx7938,authorized,2025-06-10,Cloudloft Hosting,257.71
          tx7939,settled,2025-06-12,Cloudloft Hosting,257.71
          tx7940,settled,2025-06-22,Cloudloft Hosting,256.53
          tx7941,settled,2025-07-01,Hotel Marlin,252.84
    checks:
      - { type: number, path: total.txt, value: "514.24" }
  - id: aldo-september
    prompt: Please give me the spending in aldo.csv, for September 2025 only.
    files:
      - path: aldo.csv
        content: |
          Payee,Booked,Type,EUR
          Northline Rail,2025-08-25,SETTLED,44.28
          City Cabs,2025-09-01,DECLINED,16.83
          Brightway Fuel,2025-09-15,AUTHORIZED,99.22
          Brightway Fuel,2025-09-17,SETTLED,99.22
          Brightway Fuel,2025-09-21,AUTHORIZED,98.02
          Brightway Fuel,2025-09-23,SETTLED,98.02
          Card fee,2025-09-28,FEE,4.00
          Cloudloft Hosting,2025-10-01,SETTLED,27.21
    checks:
      - { type: number, path: total.txt, value: "201.24" }
  - id: birgit-november
    prompt: The auditor asks what this card spent in November 2025.
    files:
      - path: birgit.csv
        content: |
          Date,Merchant,Amount,Status
          2025-10-27,Parcel Point,18.25,settled
          2025-11-08,Cafe Tamarind,20.13,authorized
          2025-11-10,Cafe Tamarind,20.13,settled
          2025-11-11,Cafe Tamarind,27.08,authorized
          2025-11-13,Cafe Tamarind,27.08,settled
          2025-12-01,Cloudloft Hosting,43.00,settled
    checks:
      - { type: number, path: total.txt, value: "47.21" }
  - id: cyrus-march
    prompt: Total for March 2025? The file covers a few days on either side.
    files:
      - path: cyrus.csv
        content: |
          id,state,created,counterparty,amount
          tx5838,settled,2025-02-27,Cafe Tamarind,5.85
          tx5839,settled,2025-03-06,Northline Rail,63.46
          tx5840,settled,2025-03-09,Brightway Fuel,103.11
          tx5841,authorized,2025-03-16,Cafe Tamarind,21.33
          tx5842,settled,2025-03-18,Cafe Tamarind,21.33
          tx5843,settled,2025-03-23,City Cabs,55.18
          tx5844,settled,2025-04-02,Skylark Air,262.60
    checks:
      - { type: number, path: total.txt, value: "243.08" }
  - id: dalia-april
    prompt: Dalia is leaving, so we have to close the card. What was spent in April 2025?
    files:
      - path: dalia.csv
        content: |
          Payee,Booked,Type,EUR
          City Cabs,2025-03-25,SETTLED,23.00
          Northline Rail,2025-04-05,SETTLED,38.70
          Skylark Air,2025-04-11,SETTLED,345.63
          Card fee,2025-04-28,FEE,4.00
          Northline Rail,2025-05-04,SETTLED,91.67
    checks:
      - { type: number, path: total.txt, value: "388.33" }
  - id: emil-september
    prompt: Check Emil's September 2025 spending for the budget report.
    files:
      - path: emil.csv
        content: |
          Date,Merchant,Amount,Status
          2025-08-28,Skylark Air,301.36,settled
          2025-09-15,Cloudloft Hosting,163.43,authorized
          2025-09-16,Northline Rail,38.73,authorized
          2025-09-17,Cloudloft Hosting,163.43,settled
          2025-09-18,Northline Rail,38.73,settled
          2025-10-03,Skylark Air,131.79,settled
    checks:
      - { type: number, path: total.txt, value: "202.16" }
  - id: freya-november
    prompt: Here is the download from the card's issuer. I only care about November 2025.
    files:
      - path: freya.csv
        content: |
          id,state,created,counterparty,amount
          tx8487,settled,2025-10-27,Northline Rail,88.29
          tx8488,settled,2025-11-04,Hotel Marlin,134.01
          tx8489,authorized,2025-11-14,Skylark Air,181.59
          tx8490,settled,2025-11-16,Skylark Air,181.59
          tx8491,settled,2025-11-23,Cafe Tamarind,6.15
          tx8492,settled,2025-12-04,Skylark Air,121.05
    checks:
      - { type: number, path: total.txt, value: "321.75" }
  - id: goran-march
    prompt: "Book March 2025 for Goran: what is the amount?"
    files:
      - path: goran.csv
        content: |
          Payee,Booked,Type,EUR
          Paper and Pen,2025-02-28,SETTLED,10.64
          Transfer,2025-03-03,REPAYMENT,-1000.00
          City Cabs,2025-03-05,AUTHORIZED,63.75
          City Cabs,2025-03-07,SETTLED,63.75
          City Cabs,2025-03-10,REFUNDED,-63.75
          City Cabs,2025-03-10,DECLINED,9.23
          Cafe Tamarind,2025-03-15,SETTLED,33.97
          Northline Rail,2025-03-17,SETTLED,126.69
          Cafe Tamarind,2025-03-18,AUTHORIZED,20.43
          Cafe Tamarind,2025-03-20,SETTLED,20.43
          Card fee,2025-03-28,FEE,6.50
          Cafe Tamarind,2025-04-02,SETTLED,13.68
    checks:
      - { type: number, path: total.txt, value: "187.59" }
  - id: hana-july
    prompt: Before the close, could you run Hana's card for July 2025?
    files:
      - path: hana.csv
        content: |
          Date,Merchant,Amount,Status
          2025-06-25,Cafe Tamarind,29.24,settled
          2025-07-03,Transfer,-1000.00,repayment
          2025-07-06,Brightway Fuel,74.99,authorized
          2025-07-08,Brightway Fuel,74.99,settled
          2025-07-14,Hotel Marlin,345.58,authorized
          2025-07-16,Hotel Marlin,345.58,settled
          2025-07-24,Brightway Fuel,65.03,settled
          2025-08-02,City Cabs,64.21,settled
    checks:
      - { type: number, path: total.txt, value: "485.60" }
  - id: ivo-august
    prompt: What is the August 2025 total on the card in ivo.csv?
    files:
      - path: ivo.csv
        content: |
          id,state,created,counterparty,amount
          tx8203,settled,2025-07-28,Hotel Marlin,143.65
          tx8204,repayment,2025-08-02,Transfer,-900.00
          tx8205,settled,2025-08-04,Cafe Tamarind,13.73
          tx8206,settled,2025-08-14,Brightway Fuel,79.64
          tx8207,settled,2025-08-23,Brightway Fuel,63.86
          tx8208,settled,2025-09-01,Bistro Olmo,60.85
    checks:
      - { type: number, path: total.txt, value: "157.23" }
  - id: jana-october
    prompt: Jana thinks that October 2025 was an expensive month. What does the export say?
    files:
      - path: jana.csv
        content: |
          Payee,Booked,Type,EUR
          Hotel Marlin,2025-09-26,SETTLED,366.24
          Paper and Pen,2025-10-09,SETTLED,50.43
          Hotel Marlin,2025-10-14,AUTHORIZED,293.65
          Parcel Point,2025-10-15,SETTLED,14.85
          Hotel Marlin,2025-10-16,SETTLED,293.65
          Cafe Tamarind,2025-10-17,DECLINED,8.23
          Paper and Pen,2025-10-19,AUTHORIZED,38.79
          Paper and Pen,2025-10-21,SETTLED,38.79
          Cloudloft Hosting,2025-11-03,SETTLED,78.66
    checks:
      - { type: number, path: total.txt, value: "397.72" }
  - id: hiro-august
    prompt: What did Hiro spend on the card in August 2025?
    files:
      - path: hiro.csv
        content: |
          Date,Merchant,Amount,Status
          2025-07-26,Skylark Air,224.86,settled
          2025-08-11,Cafe Tamarind,24.21,settled
          2025-08-12,Brightway Fuel,82.83,settled
          2025-08-17,Parcel Point,11.97,authorized
          2025-08-19,Parcel Point,11.97,settled
          2025-08-24,Paper and Pen,55.53,settled
          2025-09-03,Brightway Fuel,75.95,settled
    checks:
      - { type: number, path: total.txt, value: "174.54" }
  - id: ines-november
    prompt: Close November 2025 for Ines's card, please.
    files:
      - path: ines.csv
        content: |
          id,state,created,counterparty,amount
          tx1064,settled,2025-10-26,City Cabs,31.16
          tx1065,authorized,2025-11-05,Cafe Tamarind,13.79
          tx1066,settled,2025-11-07,Cafe Tamarind,13.79
          tx1067,settled,2025-11-08,City Cabs,27.52
          tx1068,settled,2025-11-11,Brightway Fuel,38.71
          tx1069,refunded,2025-11-14,Brightway Fuel,-38.71
          tx1070,settled,2025-11-22,Brightway Fuel,109.14
          tx1071,declined,2025-11-23,Hotel Marlin,183.30
          tx1072,settled,2025-12-02,Northline Rail,81.99
    checks:
      - { type: number, path: total.txt, value: "150.45" }
  - id: jonas-november
    prompt: I need Jonas's card total for November 2025.
    files:
      - path: jonas.csv
        content: |
          Payee,Booked,Type,EUR
          Northline Rail,2025-10-26,SETTLED,97.69
          Transfer,2025-11-01,REPAYMENT,-900.00
          Hotel Marlin,2025-11-05,AUTHORIZED,370.21
          Hotel Marlin,2025-11-07,SETTLED,370.21
          Bistro Olmo,2025-11-22,AUTHORIZED,48.55
          City Cabs,2025-11-22,SETTLED,67.75
          Bistro Olmo,2025-11-24,SETTLED,48.55
          Cafe Tamarind,2025-12-04,SETTLED,20.12
    checks:
      - { type: number, path: total.txt, value: "486.51" }
  - id: keiko-august
    prompt: Finance wants the August 2025 figure for the attached card. It belongs to Keiko.
    files:
      - path: keiko.csv
        content: |
          Date,Merchant,Amount,Status
          2025-07-28,Bistro Olmo,131.15,settled
          2025-08-05,Skylark Air,329.77,settled
          2025-08-17,Brightway Fuel,30.09,settled
          2025-08-18,Parcel Point,39.68,settled
          2025-08-19,Cafe Tamarind,12.38,settled
          2025-08-28,Card fee,2.50,fee
          2025-09-02,Bistro Olmo,53.61,settled
    checks:
      - { type: number, path: total.txt, value: "414.42" }
  - id: lucas-february
    prompt: Add up February 2025 in lucas.csv.
    files:
      - path: lucas.csv
        content: |
          id,state,created,counterparty,amount
          tx4746,settled,2025-01-28,Parcel Point,17.76
          tx4747,authorized,2025-02-02,Cafe Tamarind,23.96
          tx4748,settled,2025-02-04,Cafe Tamarind,23.96
          tx4749,settled,2025-02-21,Skylark Air,447.84
          tx4750,settled,2025-02-22,Northline Rail,95.65
          tx4751,settled,2025-02-22,Skylark Air,125.03
          tx4752,settled,2025-03-04,Brightway Fuel,84.22
    checks:
      - { type: number, path: total.txt, value: "692.48" }
  - id: maren-october
    prompt: How much went on Maren's company card during October 2025?
    files:
      - path: maren.csv
        content: |
          Payee,Booked,Type,EUR
          Skylark Air,2025-09-27,SETTLED,307.92
          Hotel Marlin,2025-10-06,SETTLED,263.79
          Northline Rail,2025-10-15,AUTHORIZED,42.30
          Northline Rail,2025-10-17,SETTLED,42.30
          Paper and Pen,2025-10-21,AUTHORIZED,31.04
          Paper and Pen,2025-10-23,SETTLED,31.04
          Card fee,2025-10-28,FEE,2.50
          Cafe Tamarind,2025-11-04,SETTLED,9.65
    checks:
      - { type: number, path: total.txt, value: "339.63" }
  - id: nadia-september
    prompt: "Month end: Nadia, September 2025. The export is attached."
    files:
      - path: nadia.csv
        content: |
          Date,Merchant,Amount,Status
          2025-08-27,Paper and Pen,50.87,settled
          2025-09-05,Northline Rail,61.80,settled
          2025-09-08,Brightway Fuel,95.54,authorized
          2025-09-08,Paper and Pen,12.13,declined
          2025-09-10,Brightway Fuel,95.54,settled
          2025-10-03,Skylark Air,409.73,settled
    checks:
      - { type: number, path: total.txt, value: "157.34" }
  - id: oskar-june
    prompt: Can you total June 2025 from this export? It is Oskar's.
    files:
      - path: oskar.csv
        content: |
          id,state,created,counterparty,amount
          tx1034,settled,2025-05-25,Cafe Tamarind,17.62
          tx1035,repayment,2025-06-05,Transfer,-1200.00
          tx1036,settled,2025-06-08,Brightway Fuel,68.26
          tx1037,authorized,2025-06-08,Hotel Marlin,407.69
          tx1038,settled,2025-06-10,Hotel Marlin,407.69
          tx1039,declined,2025-06-17,Parcel Point,18.26
          tx1040,settled,2025-07-01,Brightway Fuel,68.92
    checks:
      - { type: number, path: total.txt, value: "475.95" }
  - id: priya-february
    prompt: Priya has sent the card export at last. Work out February 2025.
    files:
      - path: priya.csv
        content: |
          Payee,Booked,Type,EUR
          Parcel Point,2025-01-28,SETTLED,15.55
          Transfer,2025-02-02,REPAYMENT,-1100.00
          Parcel Point,2025-02-05,SETTLED,8.18
          City Cabs,2025-02-08,SETTLED,57.52
          Parcel Point,2025-02-17,DECLINED,31.12
          Paper and Pen,2025-03-01,SETTLED,44.24
    checks:
      - { type: number, path: total.txt, value: "65.70" }
  - id: quentin-april
    prompt: We are missing one number for April 2025, and it is Quentin's spending.
    files:
      - path: quentin.csv
        content: |
          Date,Merchant,Amount,Status
          2025-03-27,Cloudloft Hosting,73.90,settled
          2025-04-04,Transfer,-1200.00,repayment
          2025-04-18,Northline Rail,128.35,authorized
          2025-04-19,Skylark Air,106.70,authorized
          2025-04-20,Northline Rail,128.35,settled
          2025-04-21,Skylark Air,106.70,settled
          2025-04-24,Skylark Air,-106.70,refunded
          2025-05-02,Cloudloft Hosting,234.10,settled
    checks:
      - { type: number, path: total.txt, value: "128.35" }
  - id: rosa-september
    prompt: Please give me the spending in rosa.csv, for September 2025 only.
    files:
      - path: rosa.csv
        content: |
          id,state,created,counterparty,amount
          tx3282,settled,2025-08-26,Skylark Air,293.05
          tx3283,authorized,2025-09-03,Parcel Point,29.96
          tx3284,declined,2025-09-04,City Cabs,23.90
          tx3285,settled,2025-09-05,Parcel Point,29.96
          tx3286,repayment,2025-09-05,Transfer,-600.00
          tx3287,settled,2025-09-13,City Cabs,37.23
          tx3288,settled,2025-09-19,Cloudloft Hosting,85.54
          tx3289,settled,2025-09-24,Northline Rail,133.76
          tx3290,settled,2025-10-04,Brightway Fuel,39.32
    checks:
      - { type: number, path: total.txt, value: "286.49" }
  - id: samir-september
    prompt: The auditor asks what this card spent in September 2025.
    files:
      - path: samir.csv
        content: |
          Payee,Booked,Type,EUR
          Paper and Pen,2025-08-25,SETTLED,20.07
          Transfer,2025-09-03,REPAYMENT,-1200.00
          Cloudloft Hosting,2025-09-17,SETTLED,35.96
          Skylark Air,2025-09-21,AUTHORIZED,185.22
          Skylark Air,2025-09-23,SETTLED,185.22
          Skylark Air,2025-09-26,REFUNDED,-185.22
          Card fee,2025-09-28,FEE,2.50
          Cloudloft Hosting,2025-10-01,SETTLED,261.05
    checks:
      - { type: number, path: total.txt, value: "38.46" }
  - id: tove-october
    prompt: Total for October 2025? The file covers a few days on either side.
    files:
      - path: tove.csv
        content: |
          Date,Merchant,Amount,Status
          2025-09-27,Parcel Point,29.51,settled
          2025-10-03,Paper and Pen,25.97,authorized
          2025-10-04,Transfer,-700.00,repayment
          2025-10-05,Paper and Pen,25.97,settled
          2025-10-12,Parcel Point,25.62,authorized
          2025-10-13,Bistro Olmo,83.90,declined
          2025-10-14,Parcel Point,25.62,settled
          2025-11-04,Skylark Air,207.76,settled
    checks:
      - { type: number, path: total.txt, value: "51.59" }
  - id: ulla-february
    prompt: Ulla is leaving, so we have to close the card. What was spent in February 2025?
    files:
      - path: ulla.csv
        content: |
          id,state,created,counterparty,amount
          tx3661,settled,2025-01-28,Cafe Tamarind,22.72
          tx3662,declined,2025-02-01,Skylark Air,227.93
          tx3663,settled,2025-02-04,Hotel Marlin,101.73
          tx3664,settled,2025-02-18,Cafe Tamarind,10.42
          tx3665,settled,2025-03-03,City Cabs,65.97
    checks:
      - { type: number, path: total.txt, value: "112.15" }
  - id: viktor-may
    prompt: Check Viktor's May 2025 spending for the budget report.
    files:
      - path: viktor.csv
        content: |
          Payee,Booked,Type,EUR
          Brightway Fuel,2025-04-28,SETTLED,95.83
          Transfer,2025-05-01,REPAYMENT,-500.00
          Parcel Point,2025-05-06,DECLINED,33.03
          Hotel Marlin,2025-05-12,AUTHORIZED,160.43
          Bistro Olmo,2025-05-13,SETTLED,130.64
          Hotel Marlin,2025-05-14,SETTLED,160.43
          Bistro Olmo,2025-05-16,SETTLED,83.66
          City Cabs,2025-05-18,SETTLED,15.84
          Bistro Olmo,2025-05-19,REFUNDED,-83.66
          Brightway Fuel,2025-06-01,SETTLED,76.07
    checks:
      - { type: number, path: total.txt, value: "306.91" }
  - id: wanda-october
    prompt: Here is the download from the card's issuer. I only care about October 2025.
    files:
      - path: wanda.csv
        content: |
          Date,Merchant,Amount,Status
          2025-09-28,Hotel Marlin,408.58,settled
          2025-10-03,Brightway Fuel,102.77,authorized
          2025-10-05,Brightway Fuel,102.77,settled
          2025-10-08,Cloudloft Hosting,76.20,authorized
          2025-10-10,Cloudloft Hosting,76.20,settled
          2025-10-13,Cloudloft Hosting,-76.20,refunded
          2025-11-04,Bistro Olmo,82.86,settled
    checks:
      - { type: number, path: total.txt, value: "102.77" }
  - id: xavier-february
    prompt: "Book February 2025 for Xavier: what is the amount?"
    files:
      - path: xavier.csv
        content: |
          id,state,created,counterparty,amount
          tx4231,settled,2025-01-27,Northline Rail,107.61
          tx4232,settled,2025-02-06,Brightway Fuel,71.89
          tx4233,settled,2025-02-10,Paper and Pen,18.75
          tx4234,declined,2025-02-17,Cafe Tamarind,9.35
          tx4235,authorized,2025-02-18,Brightway Fuel,103.72
          tx4236,settled,2025-02-20,Brightway Fuel,103.72
          tx4237,settled,2025-03-03,Cafe Tamarind,6.39
    checks:
      - { type: number, path: total.txt, value: "194.36" }
  - id: yara-february
    prompt: Before the close, could you run Yara's card for February 2025?
    files:
      - path: yara.csv
        content: |
          Payee,Booked,Type,EUR
          Hotel Marlin,2025-01-28,SETTLED,114.64
          Hotel Marlin,2025-02-04,AUTHORIZED,228.79
          Transfer,2025-02-05,REPAYMENT,-400.00
          Cafe Tamarind,2025-02-06,DECLINED,25.57
          Hotel Marlin,2025-02-06,SETTLED,228.79
          Parcel Point,2025-02-13,AUTHORIZED,17.36
          Bistro Olmo,2025-02-14,SETTLED,65.15
          Parcel Point,2025-02-15,SETTLED,17.36
          Paper and Pen,2025-02-16,SETTLED,37.42
          Cafe Tamarind,2025-03-02,SETTLED,31.78
    checks:
      - { type: number, path: total.txt, value: "348.72" }
  - id: zoltan-may
    prompt: What is the May 2025 total on the card in zoltan.csv?
    files:
      - path: zoltan.csv
        content: |
          Date,Merchant,Amount,Status
          2025-04-27,Skylark Air,275.19,settled
          2025-05-01,Transfer,-900.00,repayment
          2025-05-04,Cafe Tamarind,17.98,settled
          2025-05-13,Brightway Fuel,81.03,settled
          2025-05-16,Paper and Pen,35.58,settled
          2025-06-01,Northline Rail,70.74,settled
    checks:
      - { type: number, path: total.txt, value: "134.59" }
  - id: anouk-february
    prompt: Anouk thinks that February 2025 was an expensive month. What does the export say?
    files:
      - path: anouk.csv
        content: |
          id,state,created,counterparty,amount
          tx3139,settled,2025-01-28,City Cabs,66.02
          tx3140,authorized,2025-02-07,Cloudloft Hosting,158.44
          tx3141,settled,2025-02-09,Cloudloft Hosting,158.44
          tx3142,settled,2025-02-22,Cloudloft Hosting,245.96
          tx3143,settled,2025-03-02,Cloudloft Hosting,186.49
    checks:
      - { type: number, path: total.txt, value: "404.40" }
  - id: bruno-november
    prompt: What did Bruno spend on the card in November 2025?
    files:
      - path: bruno.csv
        content: |
          Payee,Booked,Type,EUR
          Cafe Tamarind,2025-10-27,SETTLED,12.67
          Northline Rail,2025-11-06,AUTHORIZED,48.03
          Northline Rail,2025-11-08,SETTLED,48.03
          Northline Rail,2025-11-09,DECLINED,133.07
          Brightway Fuel,2025-11-10,AUTHORIZED,55.60
          Brightway Fuel,2025-11-12,SETTLED,55.60
          Bistro Olmo,2025-11-14,SETTLED,84.52
          Bistro Olmo,2025-11-17,REFUNDED,-84.52
          Northline Rail,2025-12-03,SETTLED,40.10
    checks:
      - { type: number, path: total.txt, value: "103.63" }
  - id: chiara-march
    prompt: Close March 2025 for Chiara's card, please.
    files:
      - path: chiara.csv
        content: |
          Date,Merchant,Amount,Status
          2025-02-25,Brightway Fuel,103.20,settled
          2025-03-02,Cloudloft Hosting,179.26,authorized
          2025-03-04,Cloudloft Hosting,179.26,settled
          2025-03-04,Transfer,-800.00,repayment
          2025-03-06,City Cabs,41.64,settled
          2025-03-22,Hotel Marlin,364.16,settled
          2025-03-24,Cafe Tamarind,31.66,settled
          2025-04-03,City Cabs,32.06,settled
    checks:
      - { type: number, path: total.txt, value: "616.72" }
  - id: diego-may
    prompt: I need Diego's card total for May 2025.
    files:
      - path: diego.csv
        content: |
          id,state,created,counterparty,amount
          tx6805,settled,2025-04-28,City Cabs,18.74
          tx6806,repayment,2025-05-05,Transfer,-300.00
          tx6807,authorized,2025-05-09,Brightway Fuel,43.64
          tx6808,settled,2025-05-11,Brightway Fuel,43.64
          tx6809,settled,2025-05-19,Skylark Air,396.47
          tx6810,settled,2025-05-20,Cloudloft Hosting,280.90
          tx6811,settled,2025-06-04,Cloudloft Hosting,104.45
    checks:
      - { type: number, path: total.txt, value: "721.01" }
  - id: esra-march
    prompt: Finance wants the March 2025 figure for the attached card. It belongs to Esra.
    files:
      - path: esra.csv
        content: |
          Payee,Booked,Type,EUR
          Skylark Air,2025-02-28,SETTLED,320.08
          Paper and Pen,2025-03-12,SETTLED,38.81
          Bistro Olmo,2025-03-15,SETTLED,50.76
          Parcel Point,2025-03-15,SETTLED,39.47
          Brightway Fuel,2025-03-21,SETTLED,78.99
          Card fee,2025-03-28,FEE,2.50
          Northline Rail,2025-03-28,DECLINED,101.31
          Skylark Air,2025-04-02,SETTLED,384.64
    checks:
      - { type: number, path: total.txt, value: "210.53" }
  - id: felix-march
    prompt: Add up March 2025 in felix.csv.
    files:
      - path: felix.csv
        content: |
          Date,Merchant,Amount,Status
          2025-02-26,Brightway Fuel,40.45,settled
          2025-03-02,Transfer,-300.00,repayment
          2025-03-05,Cloudloft Hosting,235.13,authorized
          2025-03-07,Cloudloft Hosting,235.13,settled
          2025-03-08,Bistro Olmo,77.79,authorized
          2025-03-10,Bistro Olmo,77.79,settled
          2025-03-14,Paper and Pen,41.15,settled
          2025-03-20,Hotel Marlin,342.62,settled
          2025-03-28,Card fee,2.50,fee
          2025-04-03,Paper and Pen,14.77,settled
    checks:
      - { type: number, path: total.txt, value: "699.19" }
  - id: gita-september
    prompt: How much went on Gita's company card during September 2025?
    files:
      - path: gita.csv
        content: |
          id,state,created,counterparty,amount
          tx5156,settled,2025-08-27,Paper and Pen,44.59
          tx5157,repayment,2025-09-02,Transfer,-500.00
          tx5158,declined,2025-09-04,Hotel Marlin,148.02
          tx5159,settled,2025-09-09,Northline Rail,56.89
          tx5160,settled,2025-09-12,Skylark Air,284.50
          tx5161,settled,2025-09-16,Bistro Olmo,110.15
          tx5162,authorized,2025-09-20,Northline Rail,84.48
          tx5163,settled,2025-09-22,Northline Rail,84.48
          tx5164,settled,2025-10-01,Hotel Marlin,263.87
    checks:
      - { type: number, path: total.txt, value: "536.02" }
  - id: henrik-november
    prompt: "Month end: Henrik, November 2025. The export is attached."
    files:
      - path: henrik.csv
        content: |
          Payee,Booked,Type,EUR
          Cafe Tamarind,2025-10-28,SETTLED,13.04
          Hotel Marlin,2025-11-08,AUTHORIZED,310.30
          Hotel Marlin,2025-11-10,SETTLED,310.30
          Bistro Olmo,2025-11-11,AUTHORIZED,123.39
          Bistro Olmo,2025-11-13,SETTLED,123.39
          Cafe Tamarind,2025-11-14,DECLINED,16.09
          Paper and Pen,2025-11-15,SETTLED,4.71
          Brightway Fuel,2025-12-02,SETTLED,79.36
    checks:
      - { type: number, path: total.txt, value: "438.40" }
  - id: ilse-july
    prompt: Can you total July 2025 from this export? It is Ilse's.
    files:
      - path: ilse.csv
        content: |
          Date,Merchant,Amount,Status
          2025-06-27,City Cabs,24.44,settled
          2025-07-02,Hotel Marlin,351.63,authorized
          2025-07-04,Hotel Marlin,351.63,settled
          2025-07-04,Transfer,-700.00,repayment
          2025-07-05,Cafe Tamarind,20.04,settled
          2025-07-14,City Cabs,57.47,authorized
          2025-07-16,City Cabs,57.47,settled
          2025-07-19,Paper and Pen,23.48,settled
          2025-07-28,Card fee,2.50,fee
          2025-08-04,Hotel Marlin,233.27,settled
    checks:
      - { type: number, path: total.txt, value: "455.12" }
  - id: jamal-april
    prompt: Jamal has sent the card export at last. Work out April 2025.
    files:
      - path: jamal.csv
        content: |
          id,state,created,counterparty,amount
          tx1041,settled,2025-03-28,Skylark Air,355.13
          tx1042,settled,2025-04-08,Northline Rail,62.89
          tx1043,settled,2025-04-16,Paper and Pen,57.95
          tx1044,refunded,2025-04-19,Paper and Pen,-57.95
          tx1045,fee,2025-04-28,Card fee,2.50
          tx1046,settled,2025-05-02,Cloudloft Hosting,61.11
    checks:
      - { type: number, path: total.txt, value: "65.39" }
  - id: katja-november
    prompt: We are missing one number for November 2025, and it is Katja's spending.
    files:
      - path: katja.csv
        content: |
          Payee,Booked,Type,EUR
          City Cabs,2025-10-26,SETTLED,11.02
          Transfer,2025-11-01,REPAYMENT,-400.00
          City Cabs,2025-11-06,AUTHORIZED,38.01
          City Cabs,2025-11-08,SETTLED,38.01
          City Cabs,2025-11-11,REFUNDED,-38.01
          City Cabs,2025-11-16,SETTLED,40.21
          Hotel Marlin,2025-11-18,AUTHORIZED,138.86
          Hotel Marlin,2025-11-20,SETTLED,138.86
          Paper and Pen,2025-12-01,SETTLED,57.68
    checks:
      - { type: number, path: total.txt, value: "179.07" }
  - id: leon-june
    prompt: Please give me the spending in leon.csv, for June 2025 only.
    files:
      - path: leon.csv
        content: |
          Date,Merchant,Amount,Status
          2025-05-27,Skylark Air,197.51,settled
          2025-06-03,Transfer,-800.00,repayment
          2025-06-14,Bistro Olmo,81.63,authorized
          2025-06-16,Bistro Olmo,81.63,settled
          2025-06-16,Paper and Pen,41.49,settled
          2025-06-19,Parcel Point,23.46,authorized
          2025-06-21,Parcel Point,23.46,settled
          2025-06-28,Card fee,2.50,fee
          2025-07-02,Skylark Air,281.64,settled
    checks:
      - { type: number, path: total.txt, value: "149.08" }
  - id: mirela-september
    prompt: The auditor asks what this card spent in September 2025.
    files:
      - path: mirela.csv
        content: |
          id,state,created,counterparty,amount
          tx8104,settled,2025-08-26,Northline Rail,82.57
          tx8105,settled,2025-09-08,Paper and Pen,22.36
          tx8106,authorized,2025-09-08,Paper and Pen,47.35
          tx8107,settled,2025-09-10,Paper and Pen,47.35
          tx8108,settled,2025-09-17,Bistro Olmo,97.30
          tx8109,settled,2025-09-22,Northline Rail,41.35
          tx8110,settled,2025-10-01,Cloudloft Hosting,80.36
    checks:
      - { type: number, path: total.txt, value: "208.36" }
  - id: nils-october
    prompt: Total for October 2025? The file covers a few days on either side.
    files:
      - path: nils.csv
        content: |
          Payee,Booked,Type,EUR
          Hotel Marlin,2025-09-25,SETTLED,175.92
          Cloudloft Hosting,2025-10-14,SETTLED,165.54
          Cafe Tamarind,2025-10-20,AUTHORIZED,7.33
          Cafe Tamarind,2025-10-22,SETTLED,7.33
          Cafe Tamarind,2025-10-23,SETTLED,6.41
          Card fee,2025-10-28,FEE,6.50
          Skylark Air,2025-11-02,SETTLED,251.53
    checks:
      - { type: number, path: total.txt, value: "185.78" }
  - id: olga-june
    prompt: Olga is leaving, so we have to close the card. What was spent in June 2025?
    files:
      - path: olga.csv
        content: |
          Date,Merchant,Amount,Status
          2025-05-26,Brightway Fuel,71.86,settled
          2025-06-04,Parcel Point,13.64,settled
          2025-06-15,Skylark Air,160.70,settled
          2025-06-18,Skylark Air,-160.70,refunded
          2025-06-26,Skylark Air,97.55,declined
          2025-07-04,Brightway Fuel,98.90,settled
    checks:
      - { type: number, path: total.txt, value: "13.64" }
  - id: pavel-june
    prompt: Check Pavel's June 2025 spending for the budget report.
    files:
      - path: pavel.csv
        content: |
          id,state,created,counterparty,amount
          tx8104,settled,2025-05-27,City Cabs,40.46
          tx8105,authorized,2025-06-12,Hotel Marlin,385.42
          tx8106,settled,2025-06-13,Paper and Pen,50.58
          tx8107,settled,2025-06-14,Hotel Marlin,385.42
          tx8108,settled,2025-06-20,Paper and Pen,20.71
          tx8109,settled,2025-07-02,Brightway Fuel,72.21
    checks:
      - { type: number, path: total.txt, value: "456.71" }
  - id: rania-march
    prompt: Here is the download from the card's issuer. I only care about March 2025.
    files:
      - path: rania.csv
        content: |
          Payee,Booked,Type,EUR
          City Cabs,2025-02-25,SETTLED,30.89
          Transfer,2025-03-02,REPAYMENT,-600.00
          Cafe Tamarind,2025-03-08,AUTHORIZED,10.03
          Cafe Tamarind,2025-03-10,SETTLED,10.03
          City Cabs,2025-03-10,AUTHORIZED,27.77
          City Cabs,2025-03-12,SETTLED,27.77
          Paper and Pen,2025-03-24,SETTLED,37.22
          Card fee,2025-03-28,FEE,4.00
          Cloudloft Hosting,2025-04-02,SETTLED,225.51
    checks:
      - { type: number, path: total.txt, value: "79.02" }
  - id: stefan-october
    prompt: "Book October 2025 for Stefan: what is the amount?"
    files:
      - path: stefan.csv
        content: |
          Date,Merchant,Amount,Status
          2025-09-28,City Cabs,39.99,settled
          2025-10-10,Hotel Marlin,212.38,settled
          2025-10-17,Cloudloft Hosting,254.41,authorized
          2025-10-19,Cloudloft Hosting,254.41,settled
          2025-10-20,Cafe Tamarind,8.33,settled
          2025-11-02,City Cabs,43.99,settled
    checks:
      - { type: number, path: total.txt, value: "475.12" }
  - id: thandi-july
    prompt: Before the close, could you run Thandi's card for July 2025?
    files:
      - path: thandi.csv
        content: |
          id,state,created,counterparty,amount
          tx6573,settled,2025-06-25,Cloudloft Hosting,152.89
          tx6574,authorized,2025-07-05,Brightway Fuel,68.83
          tx6575,settled,2025-07-07,Brightway Fuel,68.83
          tx6576,authorized,2025-07-14,Cloudloft Hosting,292.12
          tx6577,settled,2025-07-16,Cloudloft Hosting,292.12
          tx6578,fee,2025-07-28,Card fee,4.00
          tx6579,settled,2025-08-03,Bistro Olmo,28.56
    checks:
      - { type: number, path: total.txt, value: "364.95" }
  - id: umar-november
    prompt: What is the November 2025 total on the card in umar.csv?
    files:
      - path: umar.csv
        content: |
          Payee,Booked,Type,EUR
          Hotel Marlin,2025-10-26,SETTLED,99.98
          City Cabs,2025-11-02,DECLINED,35.26
          Paper and Pen,2025-11-11,SETTLED,57.03
          Brightway Fuel,2025-11-12,SETTLED,86.35
          Skylark Air,2025-11-16,SETTLED,329.29
          Hotel Marlin,2025-11-22,SETTLED,165.24
          Skylark Air,2025-12-01,SETTLED,380.37
    checks:
      - { type: number, path: total.txt, value: "637.91" }
  - id: vera-october
    prompt: Vera thinks that October 2025 was an expensive month. What does the export say?
    files:
      - path: vera.csv
        content: |
          Date,Merchant,Amount,Status
          2025-09-27,Cloudloft Hosting,215.18,settled
          2025-10-02,Parcel Point,23.35,authorized
          2025-10-04,Parcel Point,23.35,settled
          2025-10-07,Parcel Point,-23.35,refunded
          2025-10-21,Bistro Olmo,127.67,authorized
          2025-10-23,Bistro Olmo,127.67,settled
          2025-10-28,Card fee,4.00,fee
          2025-11-02,Hotel Marlin,143.02,settled
    checks:
      - { type: number, path: total.txt, value: "131.67" }
