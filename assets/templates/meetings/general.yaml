name: General
