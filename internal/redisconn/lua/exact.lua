-- exact writes a number in full. Redis rounds one to 14 digits in tostring and in
-- "..", and truncates one that a script returns. Redis 7.2.0 to 7.2.4 also give a
-- command a multiple of 10^8 with an exponent, which is no integer to the command.
return function(number)
  local isSmallInteger = number % 1 == 0 and number < 2 ^ 31 and number > -2 ^ 31
  return string.format(isSmallInteger and '%d' or '%.17g', number) -- the first is several times quicker
end
