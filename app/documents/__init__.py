"""The JSON form of each thing that is kept, the same in the data folder and in a backup."""
