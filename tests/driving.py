"""Shorthands for the headless driver."""


def tap(driver, *keys):
    for key in keys:
        driver.tap(key)
    return driver


def says(driver, words):
    return any(words in text for text in driver.texts())
